#pragma once

#include <optional>
#include <vector>

#include "core/model/schema.hpp"
#include "core/play/play_session.hpp"
#include "editor/ui/pointing.hpp"

namespace parsmith::ui {

// What the pointer does in a game. Returns what to draw under it.
std::vector<Shape> playWithPointer(const Schema& schema, PlaySession& game,
                                   const std::optional<Pointing>& pointing);

}  // namespace parsmith::ui
