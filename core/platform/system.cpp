#include "core/platform/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "core/platform/descriptor.hpp"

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

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string homeFolder() {
  const std::string home = environment("HOME");
  return home.empty() ? "/" : home;
}

std::string settingsFolder() {
  const std::string config = environment("XDG_CONFIG_HOME");
  return (config.empty() ? homeFolder() + "/.config" : config) + "/parsmith";
}

std::size_t physicalMemory() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

std::string findFont(const std::string& fileName) {
  namespace fs = std::filesystem;
  for (const std::string& folder :
       std::array<std::string, 4>{"/usr/share/fonts", "/usr/local/share/fonts",
                                  homeFolder() + "/.local/share/fonts", "/usr/share/fonts-droid-fallback"}) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != end(entry); entry.increment(error)) {
      if (entry->path().filename() == fileName && access(entry->path().c_str(), R_OK) == 0)
        return entry->path().string();
    }
  }
  return {};
}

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
