#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {

using Kinds = std::vector<const Kind*>;

const Kinds& allKinds();
// Null if there is none.
const Kind* findKind(std::string_view id, const Kinds& among = allKinds());
// As a person typed it. The error lists those that there are.
Result<const Kind*> kindNamed(std::string_view name, const Kinds& among = allKinds());
// For a level that was read or made by Parsmith, whose kind is therefore known.
const Kind& kindOf(const Level& level);

}  // namespace parsmith
