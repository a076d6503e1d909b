#include "core/base/printable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {

// The two joiners, U+200C and U+200D, are left out: Persian and emoji are spelt with them.
bool isControl(char32_t character) {
  constexpr std::array<std::pair<char32_t, char32_t>, 9> kRanges{{{0, 0x1F},
                                                                  {0x7F, 0x9F},
                                                                  {0x61C, 0x61C},
                                                                  {0x200B, 0x200B},
                                                                  {0x200E, 0x200F},
                                                                  {0x2028, 0x202E},
                                                                  {0x2060, 0x206F},
                                                                  {0xFEFF, 0xFEFF},
                                                                  {0xFFF9, 0xFFFB}}};
  return std::ranges::any_of(
      kRanges, [&](auto range) { return character >= range.first && character <= range.second; });
}

std::string printable(std::string_view text, std::u32string_view spared) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const bool plain = text.front() >= ' ' && text.front() <= '~';
    const std::string_view bytes = text.substr(0, plain ? 1 : characterLength(text));
    text.remove_prefix(bytes.size());
    if (plain) {
      shown += bytes.front();
    } else if (findBadUtf8(bytes) == 0) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
    } else {
      const char32_t character = fromUtf8(bytes).front();
      const bool kept = !isControl(character) || contains(spared, character);
      shown += kept ? std::string(bytes) : fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    }
  }
  return shown;
}

}  // namespace parsmith
