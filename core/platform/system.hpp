#pragma once

#include <array>
#include <cstddef>
#include <cstdio>
#include <string>

namespace parsmith {

// To be called before anything is printed or saved.
void prepareProcess();

// Empty if it is not set.
std::string environment(const char* name);
std::string homeFolder();
// Where this user's Parsmith settings belong. It may not exist yet.
std::string settingsFolder();
std::size_t physicalMemory();
bool isTerminal(std::FILE* stream);
// The first font file of that name among the system's or those that came with the program, or empty.
std::string findFont(const std::string& fileName);
// For the scripts that Inter lacks. The first has Chinese and Japanese in full, and the second Korean.
inline constexpr std::array kEasternFonts{"DroidSansFallbackFull.ttf", "DroidSansFallback.ttf"};

}  // namespace parsmith
