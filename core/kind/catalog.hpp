#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/model/level.hpp"

namespace parsmith {

class Language;
using Kinds = std::vector<KindPtr>;

// The kinds that a run knows by name. It is a value, so a job takes a copy that nothing can change under it.
class Catalog {
 public:
  // It takes the place of any with the same id. Levels that have been read keep the kind that they have.
  void add(KindPtr kind);
  void remove(std::string_view id);

  // In the order in which they were first added.
  const Kinds& all() const { return kinds_; }
  // Null if there is none.
  KindPtr find(std::string_view id) const;
  // As a person typed it. The error lists those that there are.
  Result<KindPtr> named(std::string_view name) const;
  Names ids() const;

  // Languages make kinds from the files that are written in them. Those kinds are not listed here.
  void add(std::shared_ptr<const Language> language) { languages_.push_back(std::move(language)); }
  const std::vector<std::shared_ptr<const Language>>& languages() const { return languages_; }
  // The one whose kinds have this id, or null.
  const Language* languageOf(std::string_view id) const;

 private:
  Kinds kinds_;
  std::vector<std::shared_ptr<const Language>> languages_;
};

}  // namespace parsmith
