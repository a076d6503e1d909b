#include "core/kind/kind.hpp"

#include "core/kind/kind_editor.hpp"

namespace parsmith {

const KindEditor& Kind::editor() const {
  static const KindEditor kUsual;
  return kUsual;
}

bool isSamePuzzle(const Level& a, const Level& b) {
  const bool sameRules = a.kind == b.kind || (a.kind && b.kind && a.kind->id() == b.kind->id() &&
                                              a.kind->fingerprint() == b.kind->fingerprint());
  return sameRules && a.require == b.require && a.layers == b.layers && a.fields == b.fields;
}

}  // namespace parsmith
