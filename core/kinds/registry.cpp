#include "core/kinds/registry.hpp"

#include <stdexcept>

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
  static const Kinds kKinds{&gridlock::kind(), &klotski::kind(), &tilt::kind(),  &heat::kind(),
                            &cube::kind(),     &chain::kind(),   &clear::kind(), &sky::kind()};
  return kKinds;
}

const Kind* findKind(std::string_view id, const Kinds& among) {
  for (const Kind* kind : among) {
    if (kind->schema().id == id) return kind;
  }
  return nullptr;
}

const Kind& kindOf(const Level& level) {
  const Kind* kind = findKind(level.kind);
  if (kind == nullptr) throw std::logic_error("no kind is registered as " + level.kind);
  return *kind;
}

}  // namespace parsmith
