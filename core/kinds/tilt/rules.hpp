#pragma once

#include <memory>
#include <string>

#include "core/kinds/tilt/tray.hpp"
#include "core/search/move_search.hpp"

namespace parsmith::tilt {

// A board has more possible facts than Facts has bits, so each gets its number when a solution first has it.
struct FactBook {
  struct Fact {
    int cell = 0;
    // For a hole: the way that the marble was rolling.
    std::optional<Direction> way;
    // For a fact that has no cell.
    Element element = Element::None;
    friend bool operator==(const Fact&, const Fact&) = default;
  };
  std::vector<Fact> facts;
  // Some had to go without, so the signatures are not to be trusted.
  bool overflowed = false;
  // Every cell that a marble entered in a move that the search tried, and that did not lose, or that it left
  // and can roll straight back to.
  CellSet entered;

  void note(const Fact& fact, Facts& among);
};

// A move's code is its Direction. The tray and the book must outlive the search.
std::unique_ptr<MoveSearch> makeSearch(const Tray& tray, const Layout& start, std::string_view off,
                                       FactBook& book);

// The same for any tray, but slower.
std::unique_ptr<MoveSearch> makeSteppingSearch(const Tray& tray, const Layout& start, std::string_view off,
                                               FactBook& book);

// A simple reason why there is no way to win, or empty. It spares a search that might never end.
std::string findHopeless(const Tray& tray, const Layout& layout, std::string_view off);

}  // namespace parsmith::tilt
