#pragma once

#include "core/kind/kind_editor.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// Paints a level by collision layer: an object takes the place only of what it would block.
class GamePainter final : public KindEditor {
 public:
  explicit GamePainter(RuleBookPtr book) : book_(std::move(book)) {}

  Symbol painted(const Level& level, Point cell, Symbol brush) const override;
  Symbol erased(const Level& level, Point cell, std::optional<Symbol> brush) const override;
  std::vector<TileEdit> tileEdits(const Level& level) const override;
  Level lettered(Level level) const override;

 private:
  RuleBookPtr book_;
};

// A win condition names it, as what is placed or as the place.
bool isNamedInWin(int object, const Game& game);

}  // namespace parsmith::puzzlescript
