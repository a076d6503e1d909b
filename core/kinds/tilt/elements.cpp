#include "core/kinds/tilt/elements.hpp"

#include <array>

#include "core/base/lists.hpp"
#include "core/kinds/tilt/symbols.hpp"

namespace parsmith::tilt {
namespace {

constexpr std::array<ElementSpec, static_cast<std::size_t>(Element::None)> kElementSpecs{{
    {"pad", "pad", "use a pad", "using a pad"},
    {"gate", "gate", "use a gate", "using a gate"},
    {"paint", "paint", "use paint", "using paint"},
    {"crack", "cracked floor", "cross a crack", "crossing a crack"},
    {"portal", "portal", "use a portal", "using a portal"},
    {"plug", "plug", "plug a hole", "plugging a hole"},
    {"ice", "ice", "roll onto the ice", "rolling a marble onto its iced hole"},
    {"door", "door", "pass a door", "passing a door"},
    {"bumper", "bumper", "hit a bumper", "hitting a bumper"},
    {"switch", "switch", "hold a switch", "holding a switch down"},
    {"hatch", "hatch", "pass a hatch", "passing a hatch"},
    {"key", "key", "take a key", "taking a key"},
    {"lock", "lock", "pass a lock", "passing a lock"},
    {"spring", "spring", "jump from a spring", "jumping from a spring"},
    {"conveyor", "conveyor", "ride a conveyor", "riding a conveyor"},
    {"number", "number", "wait its turn", "a marble that waits its turn"},
    {"glass", "glass", "break glass", "breaking glass"},
    {"blink", "blinking wall", "meet a blinker", "meeting a blinking wall"},
    {"magnet", "magnet", "stop at a magnet", "stopping at a magnet"},
    {"bounce", "bouncy wall", "bounce", "bouncing"},
    {"stone", "stone", "use a stone", "using a stone"},
    {"wrap", "wrap", "cross an edge", "crossing an edge"},
    {"barred", "bar", "meet the bar", "the bar ruling out a tilt"},
}};

}  // namespace

const ElementSpec& specOf(Element element) { return kElementSpecs[static_cast<std::size_t>(element)]; }

std::vector<Element> elementsFrom(Element first, Element last) {
  std::vector<Element> elements;
  for (int i = static_cast<int>(first); i <= static_cast<int>(last); ++i)
    elements.push_back(static_cast<Element>(i));
  return elements;
}

Element elementNamed(std::string_view id) {
  std::size_t i = 0;
  while (i < kElementSpecs.size() && kElementSpecs[i].id != id) ++i;
  return static_cast<Element>(i);
}

Element familyOf(Element element) {
  if (element == Element::Hatch) return Element::Switch;
  return element == Element::Lock ? Element::Key : element;
}

std::u32string_view tilesOf(Element element) {
  constexpr std::array<std::u32string_view, 4> kTileRuns{U"o", kGates, kPaints, U"%"};
  return element <= Element::Crack ? kTileRuns[static_cast<std::size_t>(element)] : U"";
}

Element elementOfTile(Symbol tile) {
  for (const Element element : {Element::Pad, Element::Gate, Element::Paint, Element::Crack}) {
    if (contains(tilesOf(element), tile)) return element;
  }
  return Element::None;
}

}  // namespace parsmith::tilt
