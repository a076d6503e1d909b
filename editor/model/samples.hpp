#pragma once

#include <vector>

#include "core/level/level.hpp"

namespace parsmith::editor {

// The levels that ship with the editor, each kind's in teaching order.
const std::vector<Level>& samples();

}  // namespace parsmith::editor
