#include "core/kind/registry.hpp"

#include <stdexcept>

#include "core/base/text.hpp"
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

Result<const Kind*> kindNamed(std::string_view name, const Kinds& among) {
  if (const Kind* kind = findKind(lowerCase(trimmed(name)), among)) return kind;
  Names known;
  for (const Kind* kind : among) known.push_back(kind->schema().id);
  return fail(
      {"The kind \"" + std::string(name) + "\" is unknown. This Parsmith knows " + listed(known) + "."});
}

const Kind& kindOf(const Level& level) {
  const Kind* kind = findKind(level.kind);
  if (kind == nullptr) throw std::logic_error("no kind is registered as " + level.kind);
  return *kind;
}

}  // namespace parsmith
