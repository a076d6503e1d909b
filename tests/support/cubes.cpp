#include "tests/support/cubes.hpp"

#include "core/base/lists.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "editor/document/document.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::test {

const Kind& cubeKind() { return *findKind("cube"); }

Level blankCube(int size) {
  const cube::Surface& surface = cube::Surface::ofSize(size);
  return {.kind = findKind("cube"),
          .layers = {{"tiles", gridOf(surface, cube::Pattern(surface.tileCount()))}}};
}

Level helped(const Level& level, const std::string& helper, std::uint64_t seed, const HelperDials& dials) {
  Budget budget(kAmple);
  return settled(level,
                 cubeKind().editor().propose(level, {helper, dials, seed}, budget).level.value_or(level));
}

cube::Pattern drawingOf(const Level& level) {
  return patternOf(cube::surfaceOf(level), level.layer("tiles"));
}

int looseEndCount(const Level& level) { return sizeOf(looseEnds(cube::surfaceOf(level), drawingOf(level))); }

}  // namespace parsmith::test
