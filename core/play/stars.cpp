#include "core/play/stars.hpp"

#include <algorithm>

#include "core/model/schema.hpp"

namespace parsmith {

int twoStarCost(const Schema& schema, int par) {
  return par + (schema.twoStarSlack > 0 ? schema.twoStarSlack : std::max(2, (par + 1) / 2));
}

int starsEarned(const Schema& schema, int par, int cost) {
  if (cost <= par) return 3;
  return cost <= twoStarCost(schema, par) ? 2 : 1;
}

}  // namespace parsmith
