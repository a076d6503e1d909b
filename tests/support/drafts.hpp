#pragma once

#include <string>
#include <vector>

#include "core/kind/generator.hpp"

namespace parsmith::test {

// That many levels from the kind's generator, each of which is checked to be on target.
std::vector<Level> generatedLevels(const std::string& kind, const Recipe& recipe, Window window, int count);
// By a search of its own.
bool isForced(const Level& level, const std::string& mechanic);
// How many cells of the layer hold one of the symbols.
int countCells(const Level& level, const std::string& layer, std::u32string_view symbols);

}  // namespace parsmith::test
