#include "core/kind/registry.hpp"

#include <stdexcept>

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/chain/chain.hpp"
#include "core/kinds/clear/clear.hpp"
#include "core/kinds/cube/cube.hpp"
#include "core/kinds/gridlock/gridlock.hpp"
#include "core/kinds/heat/heat.hpp"
#include "core/kinds/klotski/klotski.hpp"
#include "core/kinds/sky/sky.hpp"
#include "core/kinds/tilt/tilt.hpp"

namespace parsmith {

const Kinds& allKinds() {
  static const Kinds kKinds{gridlock::kind(), klotski::kind(), tilt::kind(),  heat::kind(),
                            cube::kind(),     chain::kind(),   clear::kind(), sky::kind()};
  return kKinds;
}

KindPtr findKind(std::string_view id, const Kinds& among) {
  for (const KindPtr& kind : among) {
    if (kind->id() == id) return kind;
  }
  return nullptr;
}

Result<KindPtr> kindNamed(std::string_view name, const Kinds& among) {
  if (const KindPtr& kind = findKind(lowerCase(trimmed(name)), among)) return kind;
  Names known;
  for (const KindPtr& kind : among) known.push_back(kind->id());
  return fail(
      {"The kind \"" + std::string(name) + "\" is unknown. This Parsmith knows " + listed(known) + "."});
}

}  // namespace parsmith
