#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/kinds/cube/pieces.hpp"

namespace parsmith::cube {

// Visits each joined arrangement of the start's pieces that differs from it in few enough places.
//
// Every place is open, and assumed to stay as it starts, until it is decided: kept, or given another
// pose. The search decides first the places that cannot stay, then those at a loose end, then those
// whose piece is wanted elsewhere. These three also bound how many more must change.
class JoiningSearch {
 public:
  JoiningSearch(const Surface& surface, const Arrangement& start);

  struct Run {
    // The places that are settled beforehand, and their poses.
    const Flags* fixed = nullptr;
    const Arrangement* poses = nullptr;
    // The most places that may differ. `found` may lower it, to -1 to end the run.
    int limit = 0;
    std::function<void(const Arrangement&, int cost, int& limit)> found;
    // Asked every thousand or so steps.
    std::function<bool()> mayGoOn;
  };
  struct Result {
    bool interrupted = false;
    // The least cost that the limit cut off, or 0 if it cut off nothing.
    int nextCost = 0;
  };
  Result run(Run run);

 private:
  struct Link {
    int place;
    OrientedBoard ownPort;
    OrientedBoard otherPort;
  };
  struct Spot {
    std::vector<Link> links;
    int kindOfPlace = 0;
    int startType = 0;
    // The ports that decided neighbours have settled, and which of those carry a trace.
    OrientedBoard known = 0;
    OrientedBoard needed = 0;
    bool open = true;
    // It is open, and a decided neighbour does not fit its start pose.
    bool forced = false;
    // Scratch, for one call of `assess`.
    std::uint64_t clashing = 0;
    std::uint64_t matched = 0;
    int clashes = 0;
  };
  struct Type {
    int left = 0;
    // How many open places that start with it must give it up.
    int wanted = 0;
    int forced = 0;
    std::uint64_t stamp = 0;
    int clashing = 0;
    std::uint64_t counted = 0;
  };
  struct Option {
    OrientedBoard pose;
    int type;
  };
  struct Assessment {
    int moreChanges = 0;
    // -1 if all that is open can stay.
    int next = -1;
  };

  void decide(int place, Option option);
  void undecide(int place, Option option);
  void refresh(int place);
  int matchClashes(int& busiest);
  Assessment assess();
  template <class Test>
  int mostSettled(const Test& test) const;
  void visit();
  void tryChanges(int place);
  void visitVariations();

  const Arrangement* start_;
  std::vector<Spot> spots_;
  std::vector<Type> types_;
  std::array<std::vector<Option>, 3> options_;
  // Neighbours that do not fit each other at the start.
  std::vector<std::pair<int, int>> clashes_;

  Run run_;
  Result result_;
  Arrangement current_;
  std::vector<int> forced_;
  // The type put in each place that has changed.
  std::vector<int> changes_;
  std::uint64_t steps_ = 0;
};

}  // namespace parsmith::cube
