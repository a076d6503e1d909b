#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace parsmith {

// Empty if it is not set.
std::string environment(const char* name);
std::string homeFolder();
// Where this user's Parsmith settings belong. It may not exist yet.
std::string settingsFolder();
std::size_t physicalMemory();
bool isTerminal(std::FILE* stream);
// The first font file of that name among the system's, or empty.
std::string findFont(const std::string& fileName);
// For the scripts that Inter lacks. The first has Chinese and Japanese in full, and the second Korean.
inline constexpr std::array kEasternFonts{"DroidSansFallbackFull.ttf", "DroidSansFallback.ttf"};

struct ProgramResult {
  int status = 0;
  std::string output;
};
// Runs a program from the PATH, without a shell. Nothing if it cannot start, crashes or is stopped.
std::optional<ProgramResult> runProgram(const std::vector<std::string>& command,
                                        const std::atomic<bool>& stop);

}  // namespace parsmith
