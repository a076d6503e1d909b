#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "core/search/budget.hpp"
#include "core/search/count.hpp"

namespace parsmith {

// A move, in a code that only its kind reads.
using MoveCode = std::uint32_t;
using MovePath = std::vector<MoveCode>;
// What a move or a solution does, a bit a fact. The kind numbers them.
using Facts = std::bitset<128>;

// The bits that are set, each as the number that `idOf` gives it, in rising order.
template <class IdOf>
std::vector<std::uint64_t> factIdsOf(const Facts& facts, const IdOf& idOf) {
  std::vector<std::uint64_t> ids;
  for (std::size_t bit = 0; bit < facts.size(); ++bit) {
    if (facts[bit]) ids.push_back(idOf(bit));
  }
  std::ranges::sort(ids);
  return ids;
}

// What a search did, which unlike its time is the same on every machine.
struct Effort {
  std::uint64_t states = 0;
  // The moves whose results were looked up among those states.
  std::uint64_t lookups = 0;
  // It went on as a long search, which may pass over states that are no way to a shortest win.
  bool ranLong = false;
};

struct PathSearch {
  // A shortest way to win.
  std::optional<MovePath> path;
  // Set if the search stopped early. With neither, there is no way to win.
  std::optional<Shortfall> shortfall;
  int lowerBound = 0;
  Effort effort;
  // With a shortfall: a way to win that may not be the shortest.
  std::optional<MovePath> best;
};

// Is shown what a long search knows so far, now and then.
using PathProgress = std::function<void(const PathSearch&)>;

struct PathWish {
  // The search may give up on anything longer.
  int costLimit = std::numeric_limits<int>::max();
  // A long search also looks for any win at all, and then shorter ones.
  bool wantsAnyWin = false;
  PathProgress progress;
  // A search that is longer than this can afford a large bound, and to start again another way.
  std::uint64_t lookupsBeforeChoosing = 2'000'000;
};

// The positions and moves that lie on some solution of at most `limit` moves, in breadth-first
// order. Node 0 is the start. It is usually a tiny part of all that can be reached.
struct Corridor {
  struct Node {
    std::size_t firstEdge = 0;
    std::size_t lastEdge = 0;  // One past.
    int toWin = 0;
    int choices = 0;  // Legal moves, those that leave the corridor too.
  };
  struct Edge {
    Facts facts;
    std::uint32_t to = 0;
    MoveCode move = 0;
  };
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  int limit = 0;
  Facts startFacts;
  // The facts that tell strategies apart. The others are only reported.
  Facts signatureFacts;
  // The rules had more facts to tell than there are bits, so no signature is to be trusted.
  bool lostFacts = false;

  std::size_t bytes() const { return nodes.capacity() * sizeof(Node) + edges.capacity() * sizeof(Edge); }
};

struct PositionMap;

// The searches of a move kind, from one position. Each call runs a whole search, so the virtual
// dispatch is never per node.
class MoveSearch {
 public:
  virtual ~MoveSearch() = default;

  virtual std::vector<MoveCode> legalMoves() const = 0;
  // Plays on for as long as `choose` picks one of the legal moves that it is shown.
  virtual void play(
      const std::function<std::optional<MoveCode>(const std::vector<MoveCode>&)>& choose) const = 0;
  virtual bool isWon() const = 0;
  virtual PathSearch shortest(int costLimit, Budget& budget) const = 0;
  // The same with no limit, and with a search for any win beside it once it grows long.
  virtual PathSearch solve(Budget& budget, const PathProgress& progress) const = 0;
  // If the budget is short, the corridor's limit is under `limit`. It is never under `par`.
  virtual std::optional<Corridor> corridor(int par, int limit, Budget& budget) const = 0;
  // The signature of these moves, less any stretch that only leads back to where it began. It ends before a
  // move that is not legal.
  virtual Facts factsAlong(const MovePath& path) const = 0;
  // A number for the fact that means the same in any search of the level, as its bit may not.
  virtual std::uint64_t idOfFact(std::size_t bit) const = 0;
  // Reachable positions, with play continuing past wins.
  virtual Count countStates(Budget& budget) const = 0;
  // Those positions and their moves. It stops once it has more than `most`.
  virtual PositionMap mapPositions(std::uint32_t most, Budget& budget) const = 0;
};

}  // namespace parsmith
