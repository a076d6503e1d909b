#pragma once

#include <string>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/model/items.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// "dot 3"
std::string nameOf(const Item& item);
// How many there are, and each one's members. Further checks make sense only if this finds nothing.
std::vector<Problem> checkItems(const Schema& schema, const Level& level);

}  // namespace parsmith
