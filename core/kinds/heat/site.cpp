#include "core/kinds/heat/site.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/heat/board.hpp"
#include "core/kinds/heat/heat.hpp"

namespace parsmith::heat {
namespace {

struct Crossing {
  const char* mechanic;
  Passage passage;
};
constexpr std::array<Crossing, 5> kCrossings{{{"metal", Passage::Wire},
                                              {"glass", Passage::Window},
                                              {"ice", Passage::Plug},
                                              {"river", Passage::River},
                                              {kPrismMechanic, Passage::Tunnel}}};

// Rooms take about this many cells for that par.
double cellsFor(double span, int radius) { return 25 + 0.9 * (span + 1.5) * radius * radius; }

int radiusFor(const Recipe& recipe, double span, Rng& rng) {
  int radius = rng.pick(std::array{3, 4, 4, 4, 5});
  const int room = recipe.dial("width", kLargestSide) * recipe.dial("height", kLargestSide);
  while (radius > 3 && cellsFor(span, radius) > room) --radius;
  // A large board with a low par needs a long reach to be of any use.
  while (recipe.has("width") && recipe.has("height") && radius < 6 && 2 * cellsFor(span, radius) < room)
    ++radius;
  return recipe.dial(kRadius, radius);
}

Point sizeFor(const Recipe& recipe, double cells, Rng& rng) {
  const auto side = [](double length) {
    return std::clamp(static_cast<int>(std::lround(length)), 5, kLargestSide);
  };
  const double wideness = rng.between(11, 22) / 10.0;
  const int width = recipe.dial(
      "width", side(recipe.has("height") ? cells / recipe.dial("height", 1) : std::sqrt(cells * wideness)));
  return {width, recipe.dial("height", side(cells / width))};
}

// The mechanic's own first, and then as far as possible no two alike.
std::vector<Crossing> crossingsFor(const Recipe& recipe, const std::string& mechanic, int count, int radius,
                                   Rng& rng) {
  std::vector<Crossing> choices(kCrossings.begin(), kCrossings.end());
  rng.shuffle(choices);
  std::erase_if(choices, [&](const Crossing& crossing) {
    return crossing.mechanic != mechanic && needsPrism(crossing.mechanic, radius);
  });
  std::ranges::stable_partition(choices,
                                [&](const Crossing& crossing) { return crossing.mechanic == mechanic; });
  std::vector<Crossing> crossings{choices.front()};
  if (needsPrism(mechanic, radius)) choices.erase(choices.begin());
  while (sizeOf(crossings) < count) crossings.push_back(choices[crossings.size() % choices.size()]);
  // Prisms that are given should be needed.
  for (int i = 1; i < std::min(count, recipe.dial(kPrisms, 0) + (needsPrism(mechanic, radius) ? 0 : 1)); ++i)
    crossings[i] = kCrossings.back();
  return crossings;
}

Terrain terrainFor(Point size, const std::vector<Passage>& passages, int radius, Rng& rng) {
  const int doors = sizeOf(passages);
  // Ridges have no side rooms, and so suit only a board that the route fills.
  const int rooms = size.x * size.y / (3 * radius * radius + 20);
  const bool ridgesFit = std::max(size.x, size.y) >= 4 * doors + 2 && rooms <= doors + 1;
  if (ridgesFit && rng.below(6) < (contains(passages, Passage::River) ? 4 : 2))
    return divideByRidges(size, doors, radius >= kUsualRadius && !contains(passages, Passage::Plug), rng);
  return divideIntoRooms(size, std::max(doors + rng.below(2), rooms - 1), rng);
}

Tract placesIn(const RouteEnd& end, const Terrain& terrain, Rng& rng) {
  Tract places = end.room;
  std::erase_if(places, [&](Point cell) { return !terrain.isGround(cell); });
  rng.shuffle(places);
  std::ranges::stable_sort(places, {}, [&](Point cell) {
    return std::max(std::abs(cell.x - end.door.x), std::abs(cell.y - end.door.y));
  });
  return places;
}

}  // namespace

bool needsPrism(const std::string& mechanic, int radius) {
  return mechanic == kPrismMechanic || (radius == 2 && (mechanic == "ice" || mechanic == "river"));
}

Level Site::withEnds(double apart) const {
  Level whole = level;
  const auto placeIn = [apart](const Tract& places) {
    return places[std::lround(apart * (sizeOf(places) - 1))];
  };
  whole.layers[kTiles].set(placeIn(ends[0]), kSource);
  whole.layers[kTiles].set(placeIn(ends[1]), kCore);
  return whole;
}

std::optional<Site> layOutSite(const Recipe& recipe, const std::string& mechanic, double span, Rng& rng) {
  const int radius = radiusFor(recipe, span, rng);
  const int wishedDoors = std::max(1, static_cast<int>(span * rng.between(30, 55) / 100 + 0.3));
  const int special =
      recipe.dial("special", rng.between((wishedDoors + 2) / 3, std::min(wishedDoors, 3 + wishedDoors / 3)));
  std::vector<Passage> passages;
  int prisms = 0;
  for (const Crossing& crossing : crossingsFor(recipe, mechanic, special, radius, rng)) {
    passages.push_back(crossing.passage);
    prisms += needsPrism(crossing.mechanic, radius) ? 1 : 0;
  }
  passages.resize(std::max(special, wishedDoors), Passage::Gap);
  rng.shuffle(passages);

  const double cells = std::max(cellsFor(span, radius), 20.0 * special) + 12 * recipe.dial("obstacles", 0);
  const Point size = sizeFor(recipe, cells + 6 * radius * prisms, rng);
  Terrain terrain = terrainFor(size, passages, radius, rng);
  const auto ends = cutRoute(terrain, passages, radius, rng);
  if (!ends) return std::nullopt;
  const int boulders = recipe.dial("obstacles", rng.between(size.x * size.y / 90, size.x * size.y / 35));
  for (int count = countBoulders(terrain.tiles); count < boulders && addBoulder(terrain, rng);) ++count;

  Site site{{.kind = kind(),
             .layers = {{kTiles, terrain.tiles}},
             .fields = {{kRadius, radius}, {kPrisms, recipe.dial(kPrisms, prisms)}}}};
  for (std::size_t end = 0; end < site.ends.size(); ++end) {
    site.ends[end] = placesIn((*ends)[end], terrain, rng);
    if (site.ends[end].empty()) return std::nullopt;
  }
  const bool countsHold = sizeOf(kind()->solver().parts(site.withEnds(0))) == special &&
                          (!recipe.has("obstacles") || countBoulders(terrain.tiles) == boulders);
  return countsHold ? std::optional(std::move(site)) : std::nullopt;
}

}  // namespace parsmith::heat
