#include "core/kinds/heat/sentences.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"

namespace parsmith::heat {
namespace {

constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;

std::string nounOf(const Obstacle& obstacle) {
  const auto material = std::ranges::find(kMaterials, obstacle.material, &Material::symbol);
  return material == kMaterials.end() ? "wall" : material->name;
}

float distance(const Board& board, int a, int b) {
  return Vec::of(board.pointOf(a) - board.pointOf(b)).length();
}

std::string whereabouts(const Board& board, const Obstacle& obstacle) {
  const float toCore = distance(board, obstacle.anchor, board.core());
  const float toSource = distance(board, obstacle.anchor, board.source());
  if (std::min(toCore, toSource) <= 4 && 2 * std::min(toCore, toSource) < std::max(toCore, toSource))
    return toCore < toSource ? "by the core" : "by the source";
  const Area level = Area::between(board.inLevel(0), board.inLevel(board.cellCount() - 1));
  const Point at = board.inLevel(obstacle.anchor);
  constexpr std::array kRegions{"at the top left",    "at the top",    "at the top right",
                                "on the left",        "in the middle", "on the right",
                                "at the bottom left", "at the bottom", "at the bottom right"};
  return kRegions[3 * ((6 * at.y + 3) / (2 * level.height)) + (6 * at.x + 3) / (2 * level.width)];
}

// From the plainest to the most exact.
Names namesFor(const Board& board, const Obstacle& obstacle) {
  const std::string noun = nounOf(obstacle);
  const auto rivals = std::ranges::count_if(board.obstacles(), [&](const Obstacle& other) {
    return other.material == obstacle.material && 3 * other.cells.size() > 2 * obstacle.cells.size();
  });
  const Area box = Area::around(
      {board.pointOf(std::ranges::min(obstacle.cells)), board.pointOf(std::ranges::max(obstacle.cells))});
  const bool isLong = rivals == 1 && std::max(box.width, box.height) >= 4 && obstacle.material == kStone;
  const std::string placed = fmt::format("the {} {}", noun, whereabouts(board, obstacle));
  return {isLong ? "the long wall" : placed, placed,
          fmt::format("the {} at {}", noun, placeName(board.inLevel(obstacle.anchor)))};
}

// Two routes that pass a wall differently turn round it by amounts a whole turn apart. So a route that
// turns by less than a quarter need not mention it.
std::string passing(const std::vector<Vec>& way, Vec wall) {
  const float turned = sweep(way, wall);
  if (std::abs(turned) < kQuarterTurn) return {};
  if (std::abs(turned) > 4 * kQuarterTurn)
    return turned > 0 ? "goes clockwise round" : "goes anticlockwise round";
  const Vec start = way.front() - wall;
  const float middle = std::atan2(start.y, start.x) + turned / 2;
  constexpr std::array kSides{"goes right of", "goes below", "goes left of", "goes above"};
  return kSides[(std::lround(middle / kQuarterTurn) + 8) % 4];
}

// How far along the way it comes closest to a point.
float progressAt(const std::vector<Vec>& way, Vec point) {
  std::pair<float, float> nearest{1e9F, 0};
  for (std::size_t i = 1; i < way.size(); ++i) {
    const Vec leg = way[i] - way[i - 1];
    const Vec away = point - way[i - 1];
    const float share = std::clamp(away.dot(leg) / leg.dot(leg), 0.0F, 1.0F);
    nearest = std::min(nearest, {(away - leg * share).length(), static_cast<float>(i) + share});
  }
  return nearest.second;
}

using Usage = SentenceWriter::Usage;

// Usages in a row with one verb share it.
std::string told(const std::vector<Usage>& usages) {
  Names clauses;
  for (auto first = usages.begin(); first != usages.end();) {
    Names objects;
    const std::string& verb = first->verb;
    for (; first != usages.end() && first->verb == verb; ++first) objects.push_back(first->object);
    clauses.push_back(verb + " " + listed(objects));
  }
  if (clauses.size() > 1) clauses.back().insert(0, "then ");
  return capitalised(joined(clauses, ", "));
}

}  // namespace

SentenceWriter::SentenceWriter(const Board& board) : board_(&board) {
  std::vector<Names> choices;
  std::map<std::string, int> claims;
  std::map<Symbol, int> ofMaterial;
  for (const Obstacle& obstacle : board.obstacles()) {
    choices.push_back(namesFor(board, obstacle));
    ++claims[choices.back()[1]];
    ++ofMaterial[obstacle.material];
  }
  for (int i = 0; i < sizeOf(choices); ++i) {
    const Names& names = choices[i];
    const Obstacle& obstacle = board.obstacles()[i];
    if (obstacle.material == kRiver && ofMaterial[kRiver] == 1) {
      names_.emplace_back("the river");
    } else {
      names_.push_back(names[0] != names[1] || claims[names[1]] == 1 ? names[0] : names[2]);
    }
  }
}

std::vector<Usage> SentenceWriter::usagesOf(const std::vector<Fact>& facts, const Waking& example) const {
  const Board& board = *board_;
  const auto centreOf = [&](int cell) { return Vec::centreOf(board.inLevel(cell)); };
  const std::vector<Vec> way = wayToCore(board, example);

  std::vector<Usage> usages;
  std::vector<int> entered;
  for (const Fact& fact : facts) {
    if (fact.how == How::Passed) continue;
    constexpr std::array kVerbs{"", "conducts through", "shines through", "melts", "thaws"};
    const Obstacle& obstacle = board.obstacles()[fact.obstacle];
    const float when = progressAt(way, centreOf(obstacle.anchor));
    // What gives way does so before the beam that crosses it sets out.
    const bool opens = fact.how == How::Melted || fact.how == How::Thawed;
    usages.push_back({opens ? std::floor(when - 0.001F) + when / 1000 : when,
                      kVerbs[static_cast<int>(fact.how)], nameOf(fact.obstacle)});
    entered.push_back(board.wallAt(obstacle.anchor));
  }
  for (int wall = 0; wall < sizeOf(board.obstacles()); ++wall) {
    const Obstacle& obstacle = board.obstacles()[wall];
    if (obstacle.material != kStone || contains(entered, wall)) continue;
    if (std::string verb = passing(way, centreOf(obstacle.anchor)); !verb.empty())
      usages.push_back({progressAt(way, centreOf(obstacle.anchor)), std::move(verb), nameOf(wall)});
  }
  std::ranges::stable_sort(usages, {}, &Usage::when);
  return usages;
}

std::string SentenceWriter::withoutUsages() const {
  const Board& board = *board_;
  Names inTheWay;
  const auto through = [&](Point point) {
    const Symbol tile = board.tile(board.cellAt(point));
    if (tile != kEmpty) addOnce(inTheWay, "the " + nounOf({tile == kMetal ? kStone : tile}));
  };
  traceLine(board.pointOf(board.source()), board.pointOf(board.core()), through, [](Point, Point) {});
  return inTheWay.empty() ? "Keeps to open ground" : "Goes round " + listed(inTheWay) + ", over open ground";
}

Names SentenceWriter::sentences(std::vector<std::vector<Usage>> strategies) const {
  constexpr std::size_t kMostUsages = 4;
  std::map<std::string, int> sharers;
  for (const auto& usages : strategies) {
    for (const Usage& usage : usages) ++sharers[usage.verb + usage.object];
  }
  Names all;
  for (auto& usages : strategies) {
    const bool cut = usages.size() > kMostUsages + 1;
    if (cut) {
      std::ranges::stable_sort(usages, {},
                               [&](const Usage& usage) { return sharers[usage.verb + usage.object]; });
      usages.resize(kMostUsages);
      std::ranges::stable_sort(usages, {}, &Usage::when);
    }
    all.push_back(usages.empty() ? withoutUsages() : told(usages) + (cut ? ", among other things" : ""));
  }
  return all;
}

}  // namespace parsmith::heat
