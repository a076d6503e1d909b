#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/model/level.hpp"

namespace parsmith {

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

 private:
  Kinds kinds_;
};

}  // namespace parsmith
