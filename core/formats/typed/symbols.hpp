#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/formats/read_as.hpp"
#include "core/model/grid.hpp"

namespace parsmith::typed {

// A grid has a character a cell, so numbers past 9 and words get characters that nobody types.
class Symbols {
 public:
  // For a character, or a number from -9 to 99.
  static std::optional<Symbol> ofShort(std::string_view word);
  // The same word always gets the same one.
  Symbol add(std::string_view word);
  std::optional<Symbol> find(std::string_view word) const;
  std::string wordOf(Symbol symbol) const;

  // With a dot for what is known to be empty, # for a wall, and a spare letter for any other number or word.
  Grid plain(Grid grid, const ReadAs& as) const;

 private:
  Names words_;
};

// Whether a label says so, as "empty", "wall" and "red_car" do.
bool meansEmpty(std::string_view word);
bool meansWall(std::string_view word);
bool meansHero(std::string_view word);

}  // namespace parsmith::typed
