#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/scene.hpp"

// What passes between the window and the interface in one frame.
namespace parsmith::ui {

// Keys that print nothing. Any other is its upper-case letter or its sign.
namespace key {
inline constexpr char kEscape = '\x1B';
inline constexpr char kEnter = '\n';
inline constexpr char kTab = '\t';
inline constexpr char kDelete = '\x7F';
inline constexpr char kF1 = '\x10';
inline constexpr char kLeft = '\x11';
inline constexpr char kRight = '\x12';
inline constexpr char kUp = '\x13';
inline constexpr char kDown = '\x14';
}  // namespace key

struct KeyPress {
  char key = 0;
  bool ctrl = false;
  bool shift = false;

  // "Ctrl+Shift+S"
  std::string name() const;
  friend bool operator==(KeyPress, KeyPress) = default;
};

struct Frame {
  // From the window.
  std::vector<KeyPress> keys;
  // Typed characters that ImGui cannot carry, in order.
  std::u32string typed;
  // Every place that the pointer passed since the last frame.
  std::vector<Vec> trail;
  bool spaceHeld = false;

  // For the window. Without a wish to wake, it sleeps until there is input.
  std::optional<double> wakeIn;
  // What the thing under the pointer does.
  std::string status;
  std::optional<Point> cell;
  // Where things are and what they say, a line each, if a test asked.
  std::optional<std::string> probe;
};

Frame& frame();
void wakeIn(double seconds);
// True once for each press.
bool takeKey(KeyPress press);
// Tells the probe about something on screen.
void mark(std::string_view id, Box box, std::string_view text = {}, bool enabled = true);

}  // namespace parsmith::ui
