#include "core/kind/catalog.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"

namespace parsmith {

void Catalog::add(KindPtr kind) {
  const auto old = std::ranges::find(kinds_, kind->id(), &Kind::id);
  (old != kinds_.end() ? *old : kinds_.emplace_back()) = std::move(kind);
}

void Catalog::remove(std::string_view id) { std::erase(kinds_, find(id)); }

KindPtr Catalog::find(std::string_view id) const {
  const auto found = std::ranges::find(kinds_, id, &Kind::id);
  return found != kinds_.end() ? *found : nullptr;
}

Result<KindPtr> Catalog::named(std::string_view name) const {
  if (KindPtr kind = find(lowerCase(trimmed(name)))) return kind;
  return fail(
      {"The kind \"" + std::string(name) + "\" is unknown. This Parsmith knows " + listed(ids()) + "."});
}

const Language* Catalog::languageOf(std::string_view id) const {
  const auto found = std::ranges::find(languages_, id, &Language::kindId);
  return found != languages_.end() && !id.empty() ? found->get() : nullptr;
}

Names Catalog::ids() const {
  Names all;
  for (const KindPtr& kind : kinds_) all.push_back(kind->id());
  return all;
}

}  // namespace parsmith
