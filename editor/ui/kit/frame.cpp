#include "editor/ui/kit/frame.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace parsmith::ui {

std::string KeyPress::name() const {
  static const std::map<char, std::string> kNames{{0, ""},
                                                  {key::kEscape, "Esc"},
                                                  {key::kEnter, "Enter"},
                                                  {key::kTab, "Tab"},
                                                  {key::kDelete, "Delete"},
                                                  {key::kF1, "F1"},
                                                  {key::kLeft, "Left"},
                                                  {key::kRight, "Right"},
                                                  {key::kUp, "Up"},
                                                  {key::kDown, "Down"},
                                                  {' ', "Space"}};
  return fmt::format("{}{}{}", ctrl ? "Ctrl+" : "", shift ? "Shift+" : "",
                     kNames.contains(key) ? kNames.at(key) : std::string{key});
}

Frame& frame() {
  static Frame current;
  return current;
}

void wakeIn(double seconds) { frame().wakeIn = std::min(seconds, frame().wakeIn.value_or(seconds)); }

bool takeKey(KeyPress press) { return std::erase(frame().keys, press) > 0; }

void mark(std::string_view id, Box box, std::string_view text, bool enabled) {
  std::optional<std::string>& probe = frame().probe;
  if (!probe) return;
  std::string oneLine(text);
  std::ranges::replace(oneLine, '\n', ' ');
  *probe += fmt::format("{}\t{:.0f} {:.0f} {:.0f} {:.0f} {:d}\t{}\n", id, box.min.x, box.min.y, box.max.x,
                        box.max.y, enabled, oneLine);
}

}  // namespace parsmith::ui
