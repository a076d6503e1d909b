#include "core/kind/position.hpp"

#include <utility>

namespace parsmith {

std::optional<Turn> Position::play(std::string_view action) const {
  for (Turn& turn : turns()) {
    if (turn.action == action) return std::move(turn);
  }
  return std::nullopt;
}

std::optional<Turn> playersTurn(const Position& position, std::string_view action) {
  if (auto turn = position.play(action)) return turn;
  for (int key = 0; key <= static_cast<int>(GameKey::Action); ++key) {
    if (auto turn = position.turnFor(static_cast<GameKey>(key)); turn && turn->action == action) return turn;
  }
  return std::nullopt;
}

}  // namespace parsmith
