#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/kit/draw.hpp"
#include "editor/ui/kit/frame.hpp"

// Each widget's id is unique on screen, and is also its name in the probe.
namespace parsmith::ui {

struct Touch {
  bool hovered = false;
  bool held = false;
  // The button went down on it in this frame.
  bool pressed = false;
  bool clicked = false;
  bool rightClicked = false;
};

// Makes a box react to the left button. Where two overlap, the first that was made wins.
Touch touch(std::string_view id, Box box, std::string_view text = {}, bool enabled = true);
// The same, for all three buttons.
Touch touchWithAnyButton(std::string_view id, Box box);
Vec pointer();
// Whether the pointer is on the widget that was made last.
bool lastIsHovered();
void tooltip(std::string_view text);

enum class Look : std::uint8_t { Plain, Primary, Danger, Quiet };
struct Button {
  std::string label;
  Look look = Look::Plain;
  bool enabled = true;
  std::string tip;
};
float buttonWidth(std::string_view label);
bool button(std::string_view id, Box box, const Button& button);
std::string withIcon(std::string_view icon, std::string_view label);

// The background of something that is picked from a list.
void drawCard(Box box, const Touch& touch, bool selected, Colour rest = colour::kRaised);

// A small button that may be on or off.
struct Chip {
  std::string label;
  bool selected = false;
  std::string tip;
};
float chipWidth(std::string_view label);
bool chip(std::string_view id, Box box, const Chip& chip);

struct Segment {
  std::string id;
  std::string label;
  bool selected = false;
  bool enabled = true;
  std::string tip;
};
// Returns the one that was clicked.
std::optional<std::size_t> segmented(Box box, const std::vector<Segment>& segments);

// Each returns whether it changed the value.
bool checkbox(std::string_view id, Box box, std::string_view label, bool& value);
bool stepper(std::string_view id, Box box, int& value, int least, int most);
bool scrubber(std::string_view id, Box box, float& value, int steps);
// One that is `unset` is drawn faintly. It returns true while it is held.
bool slider(std::string_view id, Box box, int& value, int least, int most, bool unset = false);
// For contents that are `length` wide. If they do not fit, it cuts a bar off the foot of the box. It keeps
// the offset in range.
void scrollSideways(std::string_view id, Box& box, float& offset, float length, bool takesWheel);
// A stepper whose number can be typed too.
bool numberField(std::string_view id, Box box, int& value, int least, int most);
// What a checkbox looks like.
void drawTick(Box box, std::string_view label, bool ticked, bool hovered, Font font = Font::Body);

struct Typing {
  bool changed = false;
  bool active = false;
  bool entered = false;
};
// With `replaces`, all its text is selected whenever it gets the keyboard.
struct Field {
  const char* hint = "";
  bool replaces = false;
  bool takeFocus = false;
  bool centred = false;
};
Typing textField(std::string_view id, Box box, std::string& text, const Field& field);
// For a value that half-typed text would not do for. Returns what was typed, once the field is left.
std::optional<std::string> settledField(std::string_view id, Box box, const std::string& value,
                                        const char* hint);

struct TextArea {
  Typing typing;
  // Where its first line is, which may be scrolled out of sight.
  float top = 0;
};
// Lines of plain text in Font::Mono. It scrolls to `wantedLine`, from 1, unless that is 0.
TextArea textArea(std::string_view id, Box box, std::string& text, int wantedLine);

struct TabTouch {
  Touch body;
  bool closed = false;
};
float tabWidth(std::string_view label);
TabTouch tabButton(std::string_view id, Box box, std::string_view label, bool front, bool unsaved = false);

// A narrower one, without a cross.
float plainTabWidth(std::string_view label);
Touch plainTab(std::string_view id, Box box, std::string_view label, bool front);

float starsWidth(int outOf, Font font);
void drawStars(Box box, int earned, int outOf, Font font);
// Five rising bars, so that it is not taken for the stars that a player earns. They fill the box.
void drawDifficulty(Box box, int difficulty);
// What a panel says when it has nothing to list.
void emptyState(std::string_view icon, std::string_view text, Colour tint = colour::kFaint);

}  // namespace parsmith::ui
