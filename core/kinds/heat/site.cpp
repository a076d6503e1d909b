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

// Only a prism reaches along a tunnel, which must be of something that no relay can stand on.
Passage tunnelFor(const Recipe& recipe, Rng& rng) {
  const bool either = recipe.allows("glass") == recipe.allows("river");
  return (either ? rng.oneIn(2) : recipe.allows("glass")) ? Passage::Tunnel : Passage::Channel;
}

Passage passageFor(const std::string& mechanic, const Recipe& recipe, Rng& rng) {
  constexpr std::array kPassages{Passage::Wire, Passage::Window, Passage::Plug, Passage::River};
  const auto material = std::ranges::find(kMaterials, mechanic, &Material::name);
  return material != kMaterials.end() ? kPassages[material - kMaterials.begin()] : tunnelFor(recipe, rng);
}

// The mechanic of each crossing: the level's own first, and then as far as possible no two alike.
Names crossingsFor(const Recipe& recipe, const Names& own, int count, int radius, Rng& rng) {
  const auto takesPrism = [&](const std::string& mechanic) { return needsPrism(mechanic, radius); };
  Names others;
  for (const Material& material : kMaterials) {
    if (!takesPrism(material.name) && (!recipe.allowed || contains(own, material.name)))
      others.emplace_back(material.name);
  }
  rng.shuffle(others);
  std::ranges::stable_partition(others,
                                [&](const std::string& mechanic) { return !contains(own, mechanic); });
  if (others.empty()) others = own;
  Names crossings = own;
  for (std::size_t i = 0; sizeOf(crossings) < count; ++i) {
    // Prisms that are given should be needed.
    const bool isSpare = std::ranges::count_if(crossings, takesPrism) < recipe.dial(kPrisms, 0);
    crossings.push_back(isSpare ? kPrismMechanic : others[i % others.size()]);
  }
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

std::optional<Site> layOutSite(const Recipe& recipe, const Names& mechanics, double span, Rng& rng) {
  const int radius = radiusFor(recipe, span, rng);
  const int wishedDoors = std::max(1, static_cast<int>(span * rng.between(30, 55) / 100 + 0.3));
  const int usual = rng.between((wishedDoors + 2) / 3, std::min(wishedDoors, 3 + wishedDoors / 3));
  const int own = sizeOf(mechanics);
  // A second tunnel would only repeat the first.
  const bool isSparing =
      own == 0 || recipe.isLesson || (recipe.allowed && contains(mechanics, kPrismMechanic));
  const int special = recipe.dial("special", isSparing ? own : std::max(own, usual));
  std::vector<Passage> passages;
  int prisms = 0;
  for (const std::string& crossing : crossingsFor(recipe, mechanics, special, radius, rng)) {
    passages.push_back(passageFor(crossing, recipe, rng));
    prisms += needsPrism(crossing, radius) ? 1 : 0;
  }
  passages.resize(std::max(special, wishedDoors), Passage::Gap);
  rng.shuffle(passages);

  const double cells = std::max(cellsFor(span, radius), 20.0 * special) + 12 * recipe.dial("obstacles", 0);
  const Point size = sizeFor(recipe, cells + 6 * radius * prisms, rng);
  Terrain terrain = terrainFor(size, passages, radius, rng);
  const auto ends = cutRoute(terrain, passages, radius, rng);
  if (!ends) return std::nullopt;
  const int boulders =
      recipe.dial("obstacles", recipe.isLesson ? 0 : rng.between(size.x * size.y / 90, size.x * size.y / 35));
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
