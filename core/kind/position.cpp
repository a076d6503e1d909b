#include "core/kind/position.hpp"

#include <utility>

namespace parsmith {

std::optional<Turn> Position::play(std::string_view action) const {
  for (Turn& turn : turns()) {
    if (turn.action == action) return std::move(turn);
  }
  return std::nullopt;
}

}  // namespace parsmith
