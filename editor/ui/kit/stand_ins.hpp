#pragma once

#include <string>
#include <string_view>

// ImGui edits text in 16-bit characters, and destroys any that do not fit, such as emoji. So a field edits
// private-use characters in their place, and in place of bytes that are not UTF-8.
namespace parsmith::ui {

std::string withStandIns(std::string_view text);
std::string withoutStandIns(std::string_view text);

// Hands a character from the keyboard to ImGui.
void typeCharacter(char32_t character);
// What a field is to take for a character that ImGui has passed it.
char32_t characterMeantBy(char32_t character);

// While this lives, ImGui copies and pastes the real characters.
class StandInClipboard {
 public:
  StandInClipboard();
  StandInClipboard(const StandInClipboard&) = delete;
  StandInClipboard& operator=(const StandInClipboard&) = delete;
  ~StandInClipboard();
};

}  // namespace parsmith::ui
