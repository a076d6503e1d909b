#pragma once

#include <string_view>

#include "core/export/figure.hpp"
#include "core/model/level.hpp"

namespace parsmith {

// What A4 and Letter have in common, on their sides, in millimetres.
inline constexpr Vec kNetPage{279, 210};

// Whether the level has a net.
bool foldsUp(const Level& level);
// A page to cut out, fold and glue. With no view it is the usual one.
Result<Figure> paperNet(const Level& level, std::string_view view);

}  // namespace parsmith
