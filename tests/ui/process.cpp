#include "tests/ui/process.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace parsmith::test {

Process::Process(std::vector<std::string> command) : id_(fork()) {
  if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  execvp(arguments[0], arguments.data());
  _exit(127);
}

Process::~Process() {
  if (exitStatus()) return;
  kill(id_, SIGTERM);
  waitpid(id_, nullptr, 0);
}

std::optional<int> Process::exitStatus() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return status_;
}

}  // namespace parsmith::test
