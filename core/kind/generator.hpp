#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/rng.hpp"
#include "core/kind/findings.hpp"
#include "core/kind/proposal.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// A stretch of a schema's `grade` scale, ends included.
struct Window {
  double least = 0;
  double most = 0;

  bool holds(double value) const { return value >= least && value <= most; }
  friend bool operator==(Window, Window) = default;
};

// A level that new ones are varied from, and must differ from.
struct Model {
  Level level;
  // On the schema's `grade` scale, if an attempt's budget can prove it.
  std::optional<double> grade;

  friend bool operator==(const Model&, const Model&) = default;
};

// What the designer has asked of every level.
struct Recipe {
  // Only those that were set. The generator picks the others, to suit the difficulty.
  std::map<std::string, int, std::less<>> dials;
  // One of the generator's `forceable`, or empty.
  std::string force;
  bool oneShortest = false;
  // For a generator that has no ideas of its own.
  std::vector<Model> models;

  bool has(std::string_view id) const { return dials.contains(id); }
  int dial(std::string_view id, int otherwise) const { return has(id) ? dials.find(id)->second : otherwise; }
  friend bool operator==(const Recipe&, const Recipe&) = default;
};

// The difficulty that one attempt is after.
struct Aim {
  Window window;
  // Within the window.
  double best = 0;
};

struct GeneratorSpec {
  // A dial from 0 to 1 is a switch, which is off unless it is set.
  std::vector<Dial> dials;
  // What a level can be made to force. One with no label is another id for one that has.
  std::vector<Choice> forceable;
  // The usual ramp. It reaches into five stars.
  Window ramp;
  // For each level, unless the designer says otherwise.
  int attempts = 200;
  // What one attempt may spend. It has no clock, so that a seed gives the same levels on any machine.
  std::int64_t polls = 100'000;
  std::size_t bytes = 64 * kMebibyte;
};

// Thinks up levels of one kind. Nothing that it says is trusted: the driver proves each level afresh.
// It holds no state, and its results follow from its arguments alone.
class Generator {
 public:
  virtual ~Generator() = default;

  virtual const GeneratorSpec& spec() const = 0;
  // Why no level can meet these dials, each of which is within its range. Otherwise empty.
  virtual std::string conflictIn(const Recipe& /*recipe*/) const { return {}; }
  // A candidate that meets every dial, with what it should force in `require`. If it has a `par`, the
  // solver must agree. With no level, the message is a reason to count it under: "no room for the blocks".
  virtual Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const = 0;
  // Such a reason to throw away a level that has been solved, or empty.
  virtual std::string veto(const Level& /*level*/, const Optimal& /*best*/, const Recipe& /*recipe*/,
                           Budget& /*budget*/) const {
    return {};
  }
};

}  // namespace parsmith
