#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <functional>
#include <string_view>
#include <utility>

// All that the programs print goes through here, so that no failed write goes unnoticed.
namespace parsmith {

// For text that holds nothing of the user's, or has been made `printable`.
void printVerbatim(std::FILE* stream, std::string_view text);

// One line, made `printable`, so that a name within it can neither steer the terminal nor forge another line.
void printLineOf(std::FILE* stream, std::string_view text);
template <class... Values>
void printLine(std::FILE* stream, fmt::format_string<Values...> format, Values&&... values) {
  printLineOf(stream, fmt::format(format, std::forward<Values>(values)...));
}

// Runs a program's `main`, and returns its status. If it throws, or some of its output could not be written,
// this says why and returns `failure`.
int runMain(std::string_view program, int failure, const std::function<int()>& work);

}  // namespace parsmith
