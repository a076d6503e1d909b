#pragma once

#include "core/kind/kind.hpp"
#include "core/kinds/cube/net.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {

using HelperDials = std::map<std::string, int>;

const Kind& cubeKind();
Level blankCube(int size);
// The helper's level as the editor would commit it, or the same level if it has none.
Level helped(const Level& level, const std::string& helper, std::uint64_t seed,
             const HelperDials& dials = {});
cube::Pattern drawingOf(const Level& level);
int looseEndCount(const Level& level);

}  // namespace parsmith::test
