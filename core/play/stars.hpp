#pragma once

namespace parsmith {

struct Schema;

// The most that earns two stars. Par earns three, and any other win one.
int twoStarCost(const Schema& schema, int par);
int starsEarned(const Schema& schema, int par, int cost);

}  // namespace parsmith
