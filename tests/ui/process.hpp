#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace parsmith::test {

// A child process, which is ended when this goes or when the test program dies.
class Process {
 public:
  explicit Process(std::vector<std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Nothing while it runs.
  std::optional<int> exitStatus();

 private:
  pid_t id_;
  std::optional<int> status_;
};

}  // namespace parsmith::test
