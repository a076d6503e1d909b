#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

namespace parsmith {

struct ProgramResult {
  int status = 0;
  std::string output;
};
// Runs a program from the PATH, without a shell. Nothing if it cannot start, crashes or is stopped.
std::optional<ProgramResult> runProgram(const std::vector<std::string>& command,
                                        const std::atomic<bool>& stop);

}  // namespace parsmith
