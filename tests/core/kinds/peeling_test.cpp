#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kinds/peeling/orders.hpp"
#include "core/model/items.hpp"
#include "core/play/stars.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

using Cell3 = std::array<int, 3>;
// For each piece, the pieces in its way, as bits.
using PlainBlockers = std::vector<unsigned>;

// By trying every set of pieces that can be gone. `first` may not leave before `second`.
long ordersOf(const PlainBlockers& blockers, int first = -1, int second = -1) {
  std::vector<long> ways(std::size_t{1} << blockers.size());
  ways[0] = 1;
  for (unsigned gone = 0; gone < ways.size(); ++gone) {
    for (int piece = 0; piece < sizeOf(blockers); ++piece) {
      const bool waits = (blockers[piece] & ~gone) != 0 || (piece == first && (gone >> second & 1U) == 0);
      if ((gone >> piece & 1U) == 0 && !waits) ways[gone | 1U << piece] += ways[gone];
    }
  }
  return ways.back();
}

// Returns whether the level can be won.
bool checkAgainst(Level level, const PlainBlockers& blockers) {
  level.require = {"before:0,1"};
  INFO(textOf(level));
  const Report report = grade(level);
  const long orders = ordersOf(blockers);
  REQUIRE(report.verdict() == (orders > 0 ? Verdict::Solvable : Verdict::Unsolvable));
  if (orders == 0) return false;
  CHECK(report.survey.value().shortest == exactly(orders));
  CHECK((report.intent.at(0).status() == IntentStatus::Bypassed) == (ordersOf(blockers, 0, 1) > 0));
  return true;
}

Level withItems(Level level, int count, const std::function<std::pair<std::string, Record>()>& propose) {
  const Kind& kind = *level.kind;
  while (sizeOf(allItems(kind.schema(), level)) < count) {
    Level more = level;
    auto [key, record] = propose();
    addItem(kind.schema(), more, key, std::move(record));
    if (!anyError(kind.validate(more))) level = more;
  }
  return level;
}

struct PlainPiece {
  std::vector<Cell3> cells;
  Cell3 step{};
  bool snake = false;

  explicit PlainPiece(const Record& record) : snake(record.has("path")) {
    const std::map<char, Cell3> steps{{'u', {0, -1, 0}}, {'d', {0, 1, 0}},  {'l', {-1, 0, 0}},
                                      {'r', {1, 0, 0}},  {'f', {0, 0, -1}}, {'b', {0, 0, 1}}};
    const auto at = [&](const char* key, int usual) { return record.number(key).value_or(usual); };
    for (const Point cell : Area{at("x", 0), at("y", 0), at("w", 1), at("h", 1)}.cells()) {
      for (int z = 0; z < at("d", 1); ++z) cells.push_back({cell.x, cell.y, at("z", 0) + z});
    }
    if (!snake) step = steps.at(record.text("dir").front());
    for (const char letter : record.text("path")) {
      step = steps.at(letter);
      cells.push_back(ahead(cells.back(), 1));
    }
  }
  Cell3 ahead(Cell3 cell, int steps) const {
    return {cell[0] + steps * step[0], cell[1] + steps * step[1], cell[2] + steps * step[2]};
  }
  bool hits(const PlainPiece& other) const {
    for (int steps = 1; steps < 8; ++steps) {
      for (const Cell3 cell : snake ? std::vector{cells.back()} : cells) {
        if (contains(other.cells, ahead(cell, steps)) && (snake || &other != this)) return true;
      }
    }
    return false;
  }
};

template <class Piece>
PlainBlockers blockersIn(const Level& level) {
  std::vector<Piece> pieces;
  for (const Item& item : allItems(schemaOf(level), level)) pieces.emplace_back(*item.record);
  PlainBlockers blockers(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    for (std::size_t j = 0; j < pieces.size(); ++j) blockers[i] |= pieces[i].hits(pieces[j]) ? 1U << j : 0;
  }
  return blockers;
}

TEST_CASE("clear: verdict, orders and intent match sliding each piece by hand") {
  Rng rng(21);
  int solvable = 0;
  for (int round = 0; round < 120; ++round) {
    const int depth = round % 3 == 0 ? 3 : 1;
    const int side = depth == 1 ? 6 : 3;
    const Level board{.kind = findKind("clear"),
                      .layers = {{"tiles", Grid::blank(side, side)}},
                      .fields = {{"depth", depth}}};
    const Level level = withItems(board, rng.between(2, 7), [&]() -> std::pair<std::string, Record> {
      Record record{{{"x", rng.below(side)}, {"y", rng.below(side)}}};
      if (rng.oneIn(2)) {
        record.set("path", rng.pick(Names{"r", "uu", "ld", "rdl", "drru", "rrdlu", "lluurd"}));
        return {"snakes", record};
      }
      record.set(rng.pick(Names{"w", "h", "d"}), rng.between(1, 2));
      record.set("z", rng.below(depth));
      record.set("dir", rng.pick(Names{"up", "down", "left", "right", "front", "back"}));
      return {"blocks", record};
    });
    solvable += checkAgainst(level, blockersIn<PlainPiece>(level)) ? 1 : 0;
  }
  CHECK(solvable > 40);
  CHECK(solvable < 115);
}

// An arrow as a row of points, each a unit apart.
struct PlainArrow {
  Vec tail;
  Vec ahead;
  int length;

  explicit PlainArrow(const Record& record) : length(*record.get<bool>("long") ? 80 : 44) {
    const std::map<std::string, int> turns{{"out", 0},       {"out-cw", 45}, {"cw", 90},      {"in-cw", 135},
                                           {"out-ccw", -45}, {"ccw", -90},   {"in-ccw", -135}};
    ahead = Vec::atAngle(static_cast<float>(*record.number("angle") + turns.at(record.text("heading"))));
    tail = Vec::atAngle(static_cast<float>(*record.number("angle"))) *
               static_cast<float>(90 + 50 * *record.number("ring")) -
           ahead * (static_cast<float>(length) / 2);
  }
  bool hits(const PlainArrow& other) const {
    for (int along = 0; along <= other.length && &other != this; ++along) {
      const Vec away = other.tail + other.ahead * static_cast<float>(along) - tail;
      if ((away - ahead * std::max(0.0F, away.dot(ahead))).length() < 22) return true;
    }
    return false;
  }
};

TEST_CASE("sky: verdict, orders and intent match measuring each flight point by point") {
  Rng rng(22);
  int solvable = 0;
  for (int round = 0; round < 60; ++round) {
    const Level level = withItems(levelOf("sky", R"("arrows": [])"), rng.between(4, 13), [&] {
      const Names headings{"out", "out-cw", "cw", "in-cw", "out-ccw", "ccw", "in-ccw"};
      return std::pair("arrows", Record{{{"ring", rng.below(5)},
                                         {"angle", rng.below(360)},
                                         {"heading", rng.pick(headings)},
                                         {"long", rng.oneIn(2)}}});
    });
    solvable += checkAgainst(level, blockersIn<PlainArrow>(level)) ? 1 : 0;
  }
  CHECK(solvable > 30);
  CHECK(solvable < 60);
}

peeling::Blocking gridOfWaiting(int rows, int columns) {
  peeling::Blocking blocking{Digraph(static_cast<std::size_t>(rows) * columns)};
  for (int piece = 0; piece < rows * columns; ++piece) {
    if (piece % columns > 0) blocking.blockers[piece].add(piece - 1);
    if (piece >= columns) blocking.blockers[piece].add(piece - columns);
  }
  return blocking;
}

TEST_CASE("removal orders are exact beyond 128 bits, and a lower bound when cut short") {
  Budget ample(kAmple);
  CHECK(peeling::countOrders({Digraph(40)}, ample) ==
        Count{"815915283247897734345611269596115894272000000000", true});
  // The hundredth Catalan number, and the number of standard Young tableaux of a square.
  CHECK(peeling::countOrders(gridOfWaiting(2, 100), ample) ==
        Count{"896519947090131496687170070074100632420837521538745909320", true});
  CHECK(peeling::countOrders(gridOfWaiting(6, 6), ample) == Count{"1671643033734960", true});
  Budget none({.seconds = 0});
  const Count cut = peeling::countOrders(gridOfWaiting(6, 6), none);
  CHECK_FALSE(cut.exact);
  CHECK(std::stod(cut.digits) > 1e9);
  CHECK(std::stod(cut.digits) < 1671643033734960.0);
}

std::string reasonOf(const std::string& members) {
  return std::get<Impossible>(*grade(levelOf("clear", members)).outcome).reason;
}

TEST_CASE("clear: an unsolvable board names its cycle, or the piece that faces an obstacle or itself") {
  CHECK(saysInOrder(reasonOf(R"("tiles": ["..#"], "blocks": [{"x": 0, "y": 0, "dir": "Right"}])"),
                    {"Block 0", "obstacle"}));

  CHECK(saysInOrder(
      reasonOf(R"("tiles": ["...", "...", "..."], "snakes": [{"x": 0, "y": 0, "path": "RRDDLU"}])"),
      {"Snake 0", "itself"}));
  const std::string cycle = reasonOf(
      R"("tiles": ["...", "..."], "blocks": [{"x": 0, "y": 0, "dir": "right"}, {"x": 1, "y": 0, "dir": "right"},
        {"x": 2, "y": 0, "dir": "down"}, {"x": 2, "y": 1, "dir": "left"}, {"x": 1, "y": 1, "dir": "up"}])");
  CHECK(saysInOrder(cycle, {"1", "2", "3", "4", "cycle"}));
  CHECK_FALSE(mentions(cycle, "0"));
}

TEST_CASE("clear: a piece that does not fit is named, with the place") {
  const auto faultOf = [](const std::string& members) {
    return grade(levelOf("clear", R"("tiles": ["..", ".."], )" + members)).faults.at(0).message;
  };
  CHECK(saysInOrder(faultOf(R"("blocks": [{"x": 1, "y": 0, "w": 2, "dir": "up"}])"),
                    {"Block 0", "off the board"}));
  CHECK(saysInOrder(faultOf(R"("blocks": [{"x": 1, "y": 0, "z": 1, "dir": "up"}])"),
                    {"Block 0", "last layer"}));
  CHECK(saysInOrder(
      faultOf(R"("blocks": [{"x": 1, "y": 0, "dir": "up"}], "snakes": [{"x": 0, "y": 0, "path": "R"}])"),
      {"Snake 1", "block 0", "row 1, column 2"}));
  CHECK(
      saysInOrder(faultOf(R"("depth": 2, "snakes": [{"x": 0, "y": 0, "path": "R"}])"), {"Snake 0", "flat"}));
  CHECK(mentions(faultOf(R"("snakes": [{"x": 0, "y": 0, "path": ""}])"), "needs a \"path\""));
  CHECK(mentions(faultOf(R"("require": ["before:0,1"])"), "before:0,1"));
}

TEST_CASE("a blocked tap leaves the piece where it is, and costs a star") {
  const Level level = findKind("clear")->starter();
  const PositionPtr end = playOut(level, {{"tap 0", "tap 2", "tap 1", "tap 0"}});
  CHECK(end->standing() == Standing::Won);
  CHECK(starsEarned(level.kind->schema(), 3, end->cost()) == 2);
  CHECK(starsEarned(level.kind->schema(), 3, end->cost() + 1) == 1);
  CHECK(playOut(level, {{"tap 0"}})->plainCost() == 4);
  CHECK(playOut(level, {{"tap 2", "tap 2"}}) == nullptr);
}

}  // namespace
}  // namespace parsmith::test
