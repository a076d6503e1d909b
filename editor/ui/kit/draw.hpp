#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "editor/ui/kit/fonts.hpp"
#include "editor/ui/kit/theme.hpp"

// Drawing and layout, in pixels. Layout is by cutting strips off a box.
namespace parsmith::ui {

// Each takes a strip off `box`, and then `gap` more, and returns the strip.
Box cutLeft(Box& box, float width, float gap = 0);
Box cutRight(Box& box, float width, float gap = 0);
Box cutTop(Box& box, float height, float gap = 0);
Box cutBottom(Box& box, float height, float gap = 0);
Box padded(Box box, float sideways, float upright = 0);
// As wide as `box`, and centred in its height.
Box middleBand(Box box, float height);

Vec windowSize();
// Whether the window has little room for the size of its interface, as a laptop's has at 150%.
bool isCompact();

// A part of the window that clips, and may scroll. Inside it, `nextRow` hands out room.
class Region {
 public:
  Region(std::string_view id, Box box, bool scrolls = true);
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region();
};
// The room that rows are taken from, less a margin at each side, down to the region's visible end.
Box rowSpace();
Box nextRow(float height, float gap = 0);
// Of all that have been taken from the region.
float heightOfRows();

// Calls `draw` with the box or, if that is smaller than `least`, with a larger one that scrolls in it.
void withRoom(const char* id, Box box, Vec least, const std::function<void(Box)>& draw);

// Scrolls the region that is open just far enough to show the box, or its top.
void scrollIntoSight(Box box);

// While it lives, nothing outside the box is drawn or can be pointed at.
class Clipped {
 public:
  explicit Clipped(Box box);
  Clipped(const Clipped&) = delete;
  Clipped& operator=(const Clipped&) = delete;
  ~Clipped();
};

// While it lives, everything is faded and ignores the pointer.
class Greyed {
 public:
  explicit Greyed(bool greyed);
  Greyed(const Greyed&) = delete;
  Greyed& operator=(const Greyed&) = delete;
  ~Greyed();
};

void fill(Box box, Colour colour, float radius = 0);
void outline(Box box, Colour colour, float radius, float width = 1);
render::ScenePainter painterFor(render::Camera camera, float opacity = 1);
void drawScene(const Scene& scene, Box box, std::span<const Shape> overlay = {});

enum class Align : std::uint8_t { Left, Centre, Right };
struct Ink {
  Colour colour = colour::kText;
  Font font = Font::Body;
  Align align = Align::Left;
};
inline Ink smallPrint() { return {colour::kMuted, Font::Small}; }

Vec measure(std::string_view text, Font font = Font::Body, float wrapWidth = 0);
// One line, centred in the box's height, and cut short with an ellipsis if it is too long.
void drawText(Box box, std::string_view text, Ink ink = {});
// As many of the first sentences as the box holds, which may be none. An ellipsis stands for the rest.
std::string sentencesThatFit(Box box, std::string_view text, Font font);
// Those, centred in the box's height. If there are none, it is one line that is cut short.
void drawSentences(Box box, std::string_view text, Ink ink);
// For a remark that can be done without: it is drawn whole or not at all.
void drawIfRoom(Box box, std::string_view text, Ink ink);
// Draws it at the left of `box`, and cuts it off.
void flowText(Box& box, std::string_view text, Ink ink, float gap);
void drawWrapped(Box box, std::string_view text, Ink ink = {});
// Wrapped text in a row of its own.
Box paragraph(std::string_view text, Ink ink, float gap);

}  // namespace parsmith::ui
