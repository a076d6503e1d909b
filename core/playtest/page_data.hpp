#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/playtest/playtest_pack.hpp"
#include "core/skin/skin.hpp"

// All that the page is told. app/web/page/pack.ts reads it.
namespace parsmith {

// JSON. It holds nothing that tells how to win. There is a par, or none, for each level.
std::string levelsForPage(const PlaytestPack& pack, const std::vector<std::optional<int>>& pars);
// JSON, with no picture larger than so many pixels a side.
std::string skinForPage(const Skin& skin, int longestSide);
// Gzipped and in base 64, so that nothing in it can be taken for the page's own text.
std::string packedForPage(std::string_view text);

}  // namespace parsmith
