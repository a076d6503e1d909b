#pragma once

#include <string_view>

#include "core/export/figure.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {

// The level as the editor's flat view shows it, so many pixels along its longer side. With no view it is
// the usual one, or all layers side by side.
Result<Figure> boardFigure(const Kind& kind, const Level& level, std::string_view view, int pixels);

}  // namespace parsmith
