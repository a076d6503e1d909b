#pragma once

#include <optional>
#include <vector>

#include "editor/tabs/play_session.hpp"
#include "editor/ui/pointing.hpp"

namespace parsmith::ui {

// What the pointer does in a game. Returns what to draw under it.
std::vector<Shape> playWithPointer(const Schema& schema, editor::PlaySession& game,
                                   const std::optional<Pointing>& pointing);

}  // namespace parsmith::ui
