#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/kinds/puzzlescript/look.hpp"
#include "core/model/level.hpp"

namespace parsmith::puzzlescript {

inline constexpr const char* kKindId = "puzzlescript";
inline constexpr const char* kTiles = "tiles";

// A character that can stand in a level.
struct Glyph {
  // As the legend writes it.
  Symbol symbol;
  // Sorted, and without the usual background.
  Ids objects;
};

// A game, with what all its levels share.
struct RuleBook {
  explicit RuleBook(Game read);
  RuleBook(const RuleBook&) = delete;
  RuleBook& operator=(const RuleBook&) = delete;

  Game game;
  Look look;
  // In the order of their lines.
  std::vector<Glyph> glyphs;

  Board boardOf(const Level& level) const { return puzzlescript::boardOf(level.layer(kTiles), game); }
  // The place among `glyphs` of the first that makes a cell with these objects.
  std::optional<int> glyphOf(Ids objects) const;

 private:
  std::map<Ids, int> glyphOf_;
};
using RuleBookPtr = std::shared_ptr<const RuleBook>;

}  // namespace parsmith::puzzlescript
