#pragma once

#include <string>
#include <vector>

#include "core/analysis/pack/pack.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/findings.hpp"

namespace parsmith {

struct ProvenLevel {
  Level level;
  Optimal best;
  // 1 to 5, or 0 if not known.
  int difficulty = 0;
};

// A pack and its levels, one for each entry, as JSON that Unity's JsonUtility can read: no nulls, no array
// directly in an array, and the same keys in every level.
std::string writeGameFile(const Pack& pack, const std::vector<ProvenLevel>& levels, const Catalog& kinds);

}  // namespace parsmith
