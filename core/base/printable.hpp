#pragma once

#include <string>
#include <string_view>

namespace parsmith {

// A character that shows nothing of its own, and can hide or reorder others or give orders to a terminal.
bool isControl(char32_t character);

// With each of those but the `spared` spelt as in JSON, "\u001b", and each byte that is not UTF-8 as "\xe9".
std::string printable(std::string_view text, std::u32string_view spared = {});

}  // namespace parsmith
