#include "core/kinds/gridlock/strategies.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/gridlock/rules.hpp"
#include "core/kinds/sliding/art.hpp"

namespace parsmith::gridlock {
namespace {

using namespace sliding;

Facts bothWays(std::size_t body) { return Facts().set(movedFact(body, false)).set(movedFact(body, true)); }

template <class Cells>
Direction wayOf(const Body<Cells>& body, bool forwards) {
  return directionOf(stepOf(body.lengthwise) * (forwards ? 1 : -1));
}

template <class Cells>
std::string nameOfBody(const Body<Cells>& body) {
  Names labels;
  for (const Symbol label : body.labels) labels.push_back(toUtf8(label));
  return joined(labels, "+");
}

template <class Cells>
class SentenceWriter {
 public:
  SentenceWriter(const Board<Cells>& board, const std::vector<MoveStrategy>& strategies) : board_(&board) {
    Facts all = ~Facts();
    Facts any;
    for (const MoveStrategy& strategy : strategies) {
      all &= strategy.signature;
      any |= strategy.signature;
    }
    varying_ = any & ~all;
    lane_ = board.cellsOf(Area::around(board.pointsOf(board.bodies.front().cells | board.goal)).cells());
  }

  // The bodies worth naming: those whose part varies, or with one strategy those in the hero's lane.
  bool isNamed(std::size_t body) const {
    return varying_.any() ? (varying_ & bothWays(body)).any() : (board_->bodies[body].cells & lane_) != 0;
  }

  std::string sentence(const MoveStrategy& strategy) const {
    if (strategy.cost == 0) return "Starts already solved";
    const Facts& facts = strategy.signature;
    Names moved;
    Names still;
    int others = 0;
    for (std::size_t body = 1; body < board_->bodies.size(); ++body) {
      const bool moves = (facts & bothWays(body)).any();
      if (!isNamed(body)) {
        others += moves ? 1 : 0;
      } else if (moves) {
        moved.push_back(nameOfBody(board_->bodies[body]) + " " + waysOf(body, facts));
      } else {
        still.push_back(nameOfBody(board_->bodies[body]));
      }
    }
    Names clauses;
    if (!moved.empty())
      clauses.push_back((varying_.any() ? "slides " : "clears the lane by sliding ") + listed(moved));
    if (!still.empty()) clauses.push_back("leaves " + listed(still) + " alone");
    if (others > 0 && (varying_.none() || clauses.empty()))
      clauses.push_back("shifts " + counted(others, moved.empty() ? "block" : "more block"));
    const int heroWays = static_cast<int>((facts & bothWays(0)).count());
    if (isNamed(0) && heroWays == 2) clauses.emplace_back("backs the hero up on the way");
    if (isNamed(0) && heroWays == 0) clauses.emplace_back("leaves the hero where it is");
    if (isNamed(0) && heroWays == 1 && varying_.any()) clauses.emplace_back("never backs the hero up");
    if (clauses.empty()) clauses.emplace_back("drives the hero straight out");
    addFeature(clauses, facts, kIceFact, "crosses the ice", "keeps off the ice");
    addFeature(clauses, facts, kLockFact, "passes a lock", "passes no lock");
    return capitalised(joined(clauses, "; "));
  }

  std::vector<Shape> sketch(const Facts& facts) const {
    std::vector<Shape> shapes;
    for (std::size_t index = 0; index < board_->bodies.size(); ++index) {
      if (varying_.any() && !isNamed(index)) continue;
      const Body<Cells>& body = board_->bodies[index];
      const Box box = Box::of(Area::around(board_->pointsOf(body.cells)));
      const float half = (isSideways(body.lengthwise) ? box.size().x : box.size().y) / 2;
      for (const bool forwards : {false, true}) {
        if (!facts[movedFact(index, forwards)]) continue;
        const Vec way = Vec::of(stepOf(wayOf(body, forwards)));
        drawTrail(shapes, {box.centre(), box.centre() + way * (half + 0.15F)}, {0xFFFFFF});
      }
    }
    return shapes;
  }

 private:
  std::string waysOf(std::size_t body, const Facts& facts) const {
    if ((facts & bothWays(body)).count() == 2)
      return isSideways(board_->bodies[body].lengthwise) ? "to and fro" : "up and down";
    return std::string(nameOf(wayOf(board_->bodies[body], facts[movedFact(body, true)])));
  }

  void addFeature(Names& clauses, const Facts& facts, std::size_t fact, const char* used,
                  const char* avoided) const {
    if (facts[fact] || varying_[fact]) clauses.emplace_back(facts[fact] ? used : avoided);
  }

  const Board<Cells>* board_;
  Facts varying_;
  Cells lane_ = 0;
};

template <class Cells>
Names mechanicsOf(const Board<Cells>& board, const Names& require, const Facts& facts) {
  Names uses;
  if (facts[kIceFact]) uses.emplace_back(kIceMechanic);
  if (facts[kLockFact]) uses.emplace_back(kLockMechanic);
  Names candidates{kChainMechanic};
  append(candidates, require);
  for (const std::string& mechanic : candidates) {
    for (std::size_t body = 0; body < board.bodies.size(); ++body) {
      if ((facts & bothWays(body)).any() && board.bodies[body].uses(mechanic)) addOnce(uses, mechanic);
    }
  }
  return uses;
}

}  // namespace

template <class Cells>
void explainStrategies(const Board<Cells>& board, const Names& require,
                       const std::vector<MoveStrategy>& strategies, std::vector<Cluster>& clusters) {
  const SentenceWriter<Cells> writer(board, strategies);
  for (std::size_t i = 0; i < strategies.size(); ++i) {
    clusters[i].text = writer.sentence(strategies[i]);
    clusters[i].sketch = writer.sketch(strategies[i].signature);
    clusters[i].uses = mechanicsOf(board, require, strategies[i].signature);
  }
}

template void explainStrategies(const Board<SmallCells>&, const Names&, const std::vector<MoveStrategy>&,
                                std::vector<Cluster>&);
template void explainStrategies(const Board<WideCells>&, const Names&, const std::vector<MoveStrategy>&,
                                std::vector<Cluster>&);

}  // namespace parsmith::gridlock
