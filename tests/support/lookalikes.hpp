#pragma once

#include <utility>

#include "core/model/level.hpp"

namespace parsmith::test {

// Two valid chain levels that can be proven neither alike nor distinct.
std::pair<Level, Level> lookalikeFields();

}  // namespace parsmith::test
