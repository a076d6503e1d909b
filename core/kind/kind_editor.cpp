#include "core/kind/kind_editor.hpp"

#include "core/kind/kind.hpp"

namespace parsmith {

Level KindEditor::resize(const Level& level, Point size) const {
  return resized(schemaOf(level), level, {0, 0, size.x, size.y});
}

Level KindEditor::transform(const Level& level, Symmetry symmetry) const {
  Level settled = level;
  settle(settled);
  return transformed(schemaOf(level), settled, symmetry);
}

}  // namespace parsmith
