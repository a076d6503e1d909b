#include "core/platform/linux/run_program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "core/platform/linux/descriptor.hpp"

namespace parsmith {
namespace {

std::optional<pid_t> spawn(std::vector<std::string> command, int output) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? std::optional(child) : std::nullopt;
}

}  // namespace

std::optional<ProgramResult> runProgram(const std::vector<std::string>& command,
                                        const std::atomic<bool>& stop) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return std::nullopt;
  const Descriptor reader(ends[0]);
  Descriptor writer(ends[1]);
  const auto child = spawn(command, writer.get());
  writer.close();
  if (!child) return std::nullopt;

  ProgramResult result;
  std::array<char, 4096> buffer{};
  while (!stop) {
    pollfd waiting{reader.get(), POLLIN, 0};
    if (poll(&waiting, 1, 50) <= 0) continue;
    const ssize_t count = read(reader.get(), buffer.data(), buffer.size());
    if (count <= 0) break;
    result.output.append(buffer.data(), count);
  }
  if (stop) kill(*child, SIGKILL);
  int status = 0;
  if (waitpid(*child, &status, 0) < 0 || !WIFEXITED(status)) return std::nullopt;
  result.status = WEXITSTATUS(status);
  return result;
}

}  // namespace parsmith
