#include "core/formats/foreign.hpp"

#include "core/base/text.hpp"
#include "core/kind/registry.hpp"

namespace parsmith {

const Kind* kindOfForeignFile(std::string_view path) {
  for (const Kind* kind : allKinds()) {
    const std::string& suffix = kind->schema().foreignSuffix;
    if (!suffix.empty() && lowerCase(path).ends_with(suffix)) return kind;
  }
  return nullptr;
}

Result<std::string> foreignBytes(const Level& level, std::string_view view) {
  const Kind& kind = kindOf(level);
  if (std::string why = kind.whyNotForeign(level, view); !why.empty()) return fail({std::move(why)});
  return kind.writeForeign(level, view);
}

}  // namespace parsmith
