#pragma once

#include <string>
#include <string_view>

#include "core/kind/proposal.hpp"
#include "core/kinds/cube/net.hpp"

// A .pzl file: one arrangement's tiles as nybbles, the high one first, in the order of their numbers.
namespace parsmith::cube {

Proposal readPzl(std::string_view bytes);
std::string writePzl(const Pattern& pattern);

}  // namespace parsmith::cube
