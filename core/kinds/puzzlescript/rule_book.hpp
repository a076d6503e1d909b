#pragma once

#include <memory>
#include <optional>

#include "core/kinds/puzzlescript/language/faults.hpp"
#include "core/kinds/puzzlescript/look.hpp"
#include "core/kinds/puzzlescript/symbols.hpp"
#include "core/model/level.hpp"

namespace parsmith::puzzlescript {

inline constexpr const char* kKindId = "puzzlescript";
inline constexpr const char* kTiles = "tiles";

// A game, with what all its levels share.
struct RuleBook {
  explicit RuleBook(Game read, Faults found = {});
  RuleBook(const RuleBook&) = delete;
  RuleBook& operator=(const RuleBook&) = delete;

  Game game;
  // What `readGame` found, none of which is fatal.
  Faults faults;
  Look look;
  Symbols symbols;
  // The plain obstacle that repairs and new levels build with, if the game has one.
  std::optional<int> wall;

  Board boardOf(const Level& level) const;
  bool isBackground(int object) const {
    return game.layerOf(object) == game.layerOf(game.background.objects.front());
  }
  // It is the designer's to place, and not something that only rules make.
  bool hasLetter(int object) const { return lettered_[object]; }

 private:
  std::vector<bool> lettered_;
};

using RuleBookPtr = std::shared_ptr<const RuleBook>;

}  // namespace parsmith::puzzlescript
