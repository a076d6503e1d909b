#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "core/kinds/heat/waking.hpp"
#include "core/model/scene.hpp"

namespace parsmith::heat {

enum class How : std::uint8_t { Passed, Conducted, ShoneThrough, Melted, Thawed };

struct Fact {
  int obstacle = 0;
  How how = How::Passed;
  // Passed: the route's signed crossings of a ray from the wall. None is left out.
  int crossings = 0;
  friend auto operator<=>(const Fact&, const Fact&) = default;
};

// The cells that heat passes from what heated `cell` to `cell`: a beam's two ends, or a way through metal.
std::vector<int> legTo(const Board& board, const Waking& waking, int cell);

// The way by which heat came from the source to the core, on the level's own board.
std::vector<Vec> wayToCore(const Board& board, const Waking& waking);
// How far, in radians, a way turns round a point.
float sweep(const std::vector<Vec>& way, Vec round);

// Gives a number to each signature of a route, and remembers how they combine, since millions of
// solutions share a few.
class Routes {
 public:
  using Id = int;
  static constexpr Id kNoFacts = 0;
  static constexpr Id kNotPlain = -1;

  explicit Routes(const Optics& optics);

  // Of the earliest-waking route through these nodes to a cell that they heat.
  Id routeTo(std::span<const Node> nodes, int cell);
  // The same, and quicker, for a chain as Waking::follow takes it.
  Id routeAlong(std::span<const Node> chain, int cell);
  // For each cell, the signature of the node's beam to it, unless that has to do with ice or a river.
  const std::vector<Id>& plainBeams(Node node) {
    return plainBeams_[node].empty() ? fillPlainBeams(node) : plainBeams_[node];
  }
  Id join(Id a, Id b) { return a == kNoFacts || b == kNoFacts ? a + b : merge(a, b); }
  // Of a whole route: without the facts that others make pointless.
  Id finished(Id route);

  const std::vector<Fact>& facts(Id id) const { return *signatures_[id].facts; }
  std::size_t bytes() const;

 private:
  struct Signature {
    const std::vector<Fact>* facts = nullptr;
    Id finished = -1;
    Id sideless = -1;
  };

  Id idOf(std::vector<Fact> facts);
  Id merge(Id a, Id b);
  Id withoutSides(Id id);
  Id ofLine(int from, int to);
  Id ofCell(int cell);
  Id ofGoal(int cell);
  const std::vector<Id>& fillPlainBeams(Node node);

  const Optics* optics_;
  const Board* board_;
  Waking waking_;
  std::map<std::vector<Fact>, Id> ids_;
  std::vector<Signature> signatures_;
  std::unordered_map<std::uint64_t, Id> merged_;
  // By the cell that they start from, and then the cell that they end on.
  std::vector<std::vector<Id>> lines_;
  std::vector<std::vector<Id>> plainBeams_;
  std::unordered_map<int, Id> conductions_;
  // By cell: that it gave way.
  std::vector<Id> openings_;
  // By cell: that too, and what opened it this time.
  std::vector<Id> branches_;
  std::size_t factCount_ = 0;
};

}  // namespace parsmith::heat
