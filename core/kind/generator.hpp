#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kind/findings.hpp"
#include "core/kind/proposal.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// The top of a window that has none.
inline constexpr double kNoLimit = 1e9;

// A stretch of a scale, ends included.
struct Window {
  double least = 0;
  double most = 0;

  bool holds(double value) const { return value >= least && value <= most; }
  double missBy(double value) const {
    return value < least ? least - value : (value > most ? value - most : 0);
  }
  friend bool operator==(Window, Window) = default;
};

// That one of the schema's scales must be within a window.
struct Demand {
  std::string metric;
  Window window;

  friend bool operator==(const Demand&, const Demand&) = default;
};

using Dials = std::map<std::string, int, std::less<>>;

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
  Dials dials;
  // Of the generator's `forceable`.
  Names force;
  bool oneShortest = false;
  // For a generator that has no ideas of its own.
  std::vector<Model> models;
  // The other mechanics that a level may have. Without a list, any.
  std::optional<Names> allowed;
  // It is the player's first meeting with what it forces, so it should be small, and have nothing else that
  // it can do without.
  bool isLesson = false;
  // Pieces and tiles may be there only as decoys.
  bool allowsIdle = false;
  std::vector<Demand> demands;

  bool forces(std::string_view id) const { return contains(force, id); }
  bool allows(std::string_view id) const { return !allowed || forces(id) || contains(*allowed, id); }
  // Those that it forces, and now and then one more that a stage allows.
  Names pickMechanics(Rng& rng) const {
    Names picked = force;
    if (allowed && !allowed->empty() && !isLesson && rng.oneIn(3)) addOnce(picked, rng.pick(*allowed));
    return picked;
  }
  bool has(std::string_view id) const { return dials.contains(id); }
  int dial(std::string_view id, int otherwise) const { return has(id) ? dials.find(id)->second : otherwise; }
  friend bool operator==(const Recipe&, const Recipe&) = default;
};

// One part of a campaign, which becomes a region.
struct Stage {
  std::string name;
  int count = 1;
  // Its levels climb through this, on the campaign's measure.
  Window window{0, kNoLimit};
  // Each of these comes alone in a lesson, and is then practised.
  Names introduces;
  // Its last levels need one of these as well. With nothing new, all need two.
  Names combines;
  // These may turn up.
  Names allows;
  Dials dials;
  std::vector<Demand> demands;
  bool oneShortest = false;

  // For the stage at that place in its list, from 0.
  std::string title(int place) const { return name.empty() ? "Stage " + std::to_string(place + 1) : name; }
  friend bool operator==(const Stage&, const Stage&) = default;
};

// The difficulty that one attempt is after, on the schema's `grade` scale.
struct Aim {
  Window window;
  // Within the window.
  double best = 0;
  // What it is really after, if the campaign has another measure. A generator need not heed it.
  std::optional<Demand> wish;
};

struct GeneratorSpec {
  // A dial from 0 to 1 is a switch, which is off unless it is set.
  std::vector<Dial> dials;
  // What a level can be made to force or, where no solution could avoid it, to have. One with no label is
  // another id for one that has.
  std::vector<Choice> forceable;
  // The usual ramp. It reaches into five stars.
  Window ramp;
  // The usual campaign, of 60 levels. The last stage brings in nothing new.
  std::vector<Stage> stages;
  // For each level, unless the designer says otherwise.
  int attempts = 200;
  // What one attempt may spend. It has no clock, so that a seed gives the same levels on any machine.
  std::int64_t polls = 100'000;
  std::size_t bytes = 64 * kMebibyte;
  // A stage's level must have its whole survey within this many, so that its pack is quick to check. With 0,
  // it is not surveyed.
  std::int64_t surveyPolls = 0;
};

// Thinks up levels of one kind. Nothing that it says is trusted: the driver proves each level afresh.
// It holds no state, and its results follow from its arguments alone.
class Generator {
 public:
  virtual ~Generator() = default;

  virtual const GeneratorSpec& spec() const = 0;
  // Why no level can meet these dials, each of which is within its range. Otherwise empty.
  virtual std::string conflictIn(const Recipe& /*recipe*/) const { return {}; }
  // Proven: no level with these dials has a higher grade.
  virtual double hardestFor(const Recipe& /*recipe*/) const { return kNoLimit; }
  // How many times the usual budget a draft gets. Its level then gets that many times fewer attempts.
  virtual int effortFor(const Recipe& /*recipe*/, const Aim& /*aim*/) const { return 1; }
  // A dial that counts things is met even if some of them are idle.
  virtual bool mayLeaveIdle(const Recipe& recipe) const { return recipe.allowsIdle; }
  // Whether a draft has one of the `forceable`.
  virtual bool shows(const Level& level, const std::string& mechanic) const {
    return contains(level.require, mechanic);
  }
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
