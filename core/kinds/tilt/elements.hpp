#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/model/grid.hpp"

namespace parsmith::tilt {

// Each is a mechanic that a level can require. The first four are tiles, and the next sixteen are features.
enum class Element : std::uint8_t {
  Pad,
  Gate,
  Paint,
  Crack,
  Portal,
  Plug,
  Ice,
  Door,
  Bumper,
  Switch,
  Hatch,
  Key,
  Lock,
  Spring,
  Conveyor,
  Number,
  Glass,
  Blink,
  Magnet,
  Bounce,
  Stone,
  Wrap,
  Barred,
  None,
};

// A set of them.
using Elements = std::uint32_t;
constexpr Elements bitOf(Element element) { return Elements{1} << static_cast<unsigned>(element); }

struct ElementSpec {
  const char* id;
  const char* noun;
  // Complete "Must …" and "without …".
  const char* demand;
  const char* doing;
};

const ElementSpec& specOf(Element element);
// From `first` to `last`, both included.
std::vector<Element> elementsFrom(Element first, Element last);
inline std::vector<Element> allElements() { return elementsFrom(Element::Pad, Element::Barred); }
inline std::vector<Element> featureTypes() { return elementsFrom(Element::Portal, Element::Bounce); }
Element elementNamed(std::string_view id);

// A hatch goes with a switch, and a lock with a key. Anything else is its own.
Element familyOf(Element element);

// Empty for all but the first four.
std::u32string_view tilesOf(Element element);
Element elementOfTile(Symbol tile);

}  // namespace parsmith::tilt
