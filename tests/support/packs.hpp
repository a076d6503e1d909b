#pragma once

#include <string>
#include <vector>

#include "core/model/level.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {

// Writes 1.level.json and so on, and all.pack.json, which lists them. Returns the pack's path.
std::string writePackOf(const Scratch& scratch, const std::vector<Level>& levels);

}  // namespace parsmith::test
