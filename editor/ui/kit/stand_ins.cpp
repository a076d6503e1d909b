#include "editor/ui/kit/stand_ins.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/base/text.hpp"
#include "editor/ui/kit/frame.hpp"
#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {
namespace {

constexpr char32_t kFirstStandIn = 0xE000;
constexpr char32_t kLastStandIn = 0xF8FF;
// ImGui ignores a private-use character that is typed, so this goes in its place.
constexpr char32_t kTypedMark = 0xFFFC;

// It only grows, since a field's own undo may still hold any stand-in.
std::vector<std::string> originals;
std::remove_reference_t<decltype(clipboardReader())> readClipboard = nullptr;
std::remove_reference_t<decltype(clipboardWriter())> writeClipboard = nullptr;

bool isStandIn(char32_t character) { return character >= kFirstStandIn && character <= kLastStandIn; }

bool needsStandIn(char32_t character) {
  return character == 0 || character >= kTypedMark || isStandIn(character);
}

char32_t standInFor(std::string_view bytes) {
  const std::size_t index = std::ranges::find(originals, bytes) - originals.begin();
  if (index > kLastStandIn - kFirstStandIn) return U'\uFFFD';
  if (index == originals.size()) originals.emplace_back(bytes);
  return kFirstStandIn + static_cast<char32_t>(index);
}

}  // namespace

std::string withStandIns(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view bytes = text.substr(0, characterLength(text));
    result += needsStandIn(fromUtf8(bytes).front()) ? toUtf8(standInFor(bytes)) : std::string(bytes);
    text.remove_prefix(bytes.size());
  }
  return result;
}

std::string withoutStandIns(std::string_view text) {
  std::string result;
  for (const char32_t character : fromUtf8(text))
    result += isStandIn(character) ? originals.at(character - kFirstStandIn) : toUtf8(character);
  return result;
}

void typeCharacter(char32_t character) {
  if (needsStandIn(character)) frame().typed += std::exchange(character, kTypedMark);
  ImGui::GetIO().AddInputCharacter(character);
}

char32_t characterMeantBy(char32_t character) {
  std::u32string& typed = frame().typed;
  if (character != kTypedMark || typed.empty()) return character;
  character = standInFor(toUtf8(typed.front()));
  typed.erase(0, 1);
  return character;
}

StandInClipboard::StandInClipboard() {
  readClipboard = std::exchange(clipboardReader(), [](auto* owner) {
    static std::string text;
    const char* real = readClipboard(owner);
    text = withStandIns(real != nullptr ? real : "");
    return text.c_str();
  });
  writeClipboard = std::exchange(clipboardWriter(), [](auto* owner, const char* text) {
    writeClipboard(owner, withoutStandIns(text).c_str());
  });
}

StandInClipboard::~StandInClipboard() {
  clipboardReader() = readClipboard;
  clipboardWriter() = writeClipboard;
}

}  // namespace parsmith::ui
