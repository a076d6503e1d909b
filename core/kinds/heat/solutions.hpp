#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/kind/findings.hpp"
#include "core/kinds/heat/cheapest.hpp"
#include "core/kinds/heat/routes.hpp"
#include "core/model/level.hpp"

// Turns sets of nodes into things that people read.
namespace parsmith::heat {

// "5,2", as x and y.
std::string coordinates(Point cell);
// "relay 5,2" or "prism 5,2 right".
std::string placing(const Placed& node);
// The action with each "5,2" as "row 3, column 6", which is how every message names a cell.
std::string withPlaceNames(const std::string& action);
// The materials that the facts speak of, and the prism.
Names mechanicsIn(const Board& board, const std::vector<Fact>& facts, bool prism);

class SolutionWriter {
 public:
  explicit SolutionWriter(const Optics& optics) : optics_(&optics), routes_(optics), waking_(optics) {}

  // The nodes must win. They are listed as they wake.
  Solution write(const Nodes& nodes);
  // How heat got to the core in the last one that was written.
  const Waking& waking() const { return waking_; }

 private:
  const Optics* optics_;
  Routes routes_;
  Waking waking_;
};

Outcome outcomeOf(const Optics& optics, const Answer& answer);
FactIds factsOfNodes(const Nodes& nodes, const Optics& optics);
Survey surveyOf(const Level& level, const Nodes& best, const Optics& optics, Budget& budget);

}  // namespace parsmith::heat
