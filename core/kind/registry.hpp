#pragma once

#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/model/level.hpp"

namespace parsmith {

using Kinds = std::vector<KindPtr>;

const Kinds& allKinds();
// Null if there is none.
KindPtr findKind(std::string_view id, const Kinds& among = allKinds());
// As a person typed it. The error lists those that there are.
Result<KindPtr> kindNamed(std::string_view name, const Kinds& among = allKinds());

}  // namespace parsmith
