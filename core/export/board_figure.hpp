#pragma once

#include <string_view>

#include "core/export/figure.hpp"
#include "core/model/level.hpp"

namespace parsmith {

// The level as the editor's flat view shows it, so many pixels along its longer side. With no view it is
// the usual one, or all layers side by side.
Result<Figure> boardFigure(const Level& level, std::string_view view, int pixels);

}  // namespace parsmith
