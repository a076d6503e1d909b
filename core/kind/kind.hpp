#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/kind/level_signature.hpp"
#include "core/kind/position.hpp"
#include "core/model/level.hpp"
#include "core/model/reshape.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// Something that a level can be meant to force.
struct Mechanic {
  // As written in `require`.
  std::string id;
  // The designer's wish: "Must use the ice".
  std::string demand;
  // Completes "Can be beaten without …": "using the ice".
  std::string doing;
  // A feature of this board, so skipping it earns a warning even when it is not required.
  bool onBoard = false;
  std::vector<Box> spots;
};

// A piece or special tile, and the level without it.
struct Part {
  // Starts a sentence: "Block B".
  std::string name;
  std::vector<Box> spots;
  Level without;
  // For a part that is there to let something through: the level with it shut. It is idle only if par is
  // the same in both.
  std::optional<Level> blocked;
};

struct Query {
  // The id of a mechanic that the solution may not use.
  std::string_view off;
  // The search may give up on anything dearer.
  int costLimit = std::numeric_limits<int>::max();
  // A search that has solutions before it has a proof shows what it knows through this, now and then.
  std::function<void(const Unfinished&)> progress;
};

struct HelperRequest {
  std::string id;
  std::map<std::string, int> dials;
  // The same request always gives the same level.
  std::uint64_t seed = 0;
};

// A level, or else why there is none.
struct Proposal {
  std::optional<Level> level;
  std::string message;
};

// For Gesture::DragItem.
struct ItemDrag {
  // The Select tool has none.
  const Brush* brush = nullptr;
  // The number of the one that it started on, or -1.
  int item = -1;
  std::string view;
  std::vector<Vec> way;
  // It has gone too far to be a click.
  bool moved = false;
};

struct ItemEdit {
  // For the undo list.
  std::string name;
  // Why not. An edit that breaks a rule is refused without this.
  std::string refusal;
};

// What to show and say of the item under the pointer.
struct Inspection {
  std::vector<Shape> shapes;
  std::string text;
};

// On a board that folds: leaving one cell by a side enters a cell of another panel, by one of its sides.
struct Seam {
  Point from;
  Direction fromSide = Direction::Up;
  Point to;
  Direction toSide = Direction::Up;
};

class Generator;
class Notation;

// One family of puzzles. It holds no state, and any thread may call it.
class Kind {
 public:
  virtual ~Kind() = default;

  // These take any level of the kind, however broken.
  virtual const Schema& schema() const = 0;
  // Small and solvable.
  virtual Level starter() const = 0;
  // Any error among the problems makes the level invalid.
  virtual std::vector<Problem> validate(const Level& level) const = 0;
  // Those that the board offers, and those in `require` that it could.
  virtual std::vector<Mechanic> mechanics(const Level& level) const = 0;
  virtual Scene describe(const Level& level) const = 0;
  // For a card, where fine detail would be lost.
  virtual Scene thumbnail(const Level& level) const { return describe(level); }
  virtual std::vector<Choice> views(const Level& /*level*/) const { return schema().views; }
  virtual Scene describeView(const Level& level, std::string_view /*view*/) const { return describe(level); }
  // What the schema's overlay switch draws over the board.
  virtual std::vector<Shape> annotate(const Level& /*level*/, std::string_view /*view*/) const { return {}; }
  // The number of the item at a point, or -1.
  virtual int itemAt(const Level& /*level*/, Vec /*point*/, std::string_view /*view*/) const { return -1; }
  virtual Inspection inspect(const Level& /*level*/, int /*item*/, std::string_view /*view*/) const {
    return {};
  }
  virtual ItemEdit dragItem(Level& /*level*/, const ItemDrag& /*drag*/) const { return {}; }
  // Follows every edit: writes out defaulted fields, and keeps them in step with the board.
  virtual void settle(Level& /*level*/) const {}
  // Then carries into `level` whatever must follow from how it differs from `before`.
  virtual void carryOver(const Level& /*before*/, Level& /*level*/) const {}
  // For a game, which should need to know no default: settles a valid level, and writes out whatever else
  // it leaves unsaid, unless that is empty, 0 or false.
  virtual void spellOut(Level& level) const { settle(level); }
  // For a kind whose scene has a sheet: every seam, both ways, and what to print on the sheet's white paper.
  virtual std::vector<Seam> seams(const Level& /*level*/) const { return {}; }
  virtual std::vector<Shape> print(const Level& /*level*/, std::string_view /*view*/) const { return {}; }
  virtual Point boardSize(const Level& level) const { return {level.bounds().width, level.bounds().height}; }
  virtual Level resize(const Level& level, Point size) const {
    return resized(schema(), level, {0, 0, size.x, size.y});
  }
  // For Gesture::FollowPath. Cells in a row are neighbours unless the pointer leapt. No brush is the eraser.
  virtual void followPath(Level& /*level*/, const Brush* /*brush*/, const std::vector<Point>& /*path*/,
                          bool /*erasing*/) const {}
  virtual Proposal propose(const Level& /*level*/, const HelperRequest& /*request*/,
                           Budget& /*budget*/) const {
    return {};
  }
  // For the schema's foreign files, which hold one view. Writing needs a level that `whyNotForeign` has
  // nothing against.
  virtual Proposal readForeign(std::string_view /*bytes*/) const { return {}; }
  virtual std::string whyNotForeign(const Level& /*level*/, std::string_view /*view*/) const { return {}; }
  virtual std::string writeForeign(const Level& /*level*/, std::string_view /*view*/) const { return {}; }
  virtual Level transform(const Level& level, Symmetry symmetry) const {
    Level settled = level;
    settle(settled);
    return transformed(schema(), settled, symmetry);
  }
  // How people type its boards, if they can.
  virtual const Notation* notation() const { return nullptr; }

  virtual const Generator* generator() const { return nullptr; }

  // These need a valid level.
  virtual Outcome solve(const Level& level, const Query& query, Budget& budget) const = 0;
  virtual Survey survey(const Level& level, const Optimal& best, Budget& budget) const = 0;
  // Metrics that need no solution and may use all the budget that is left.
  virtual std::vector<Metric> measure(const Level& /*level*/, Budget& /*budget*/) const { return {}; }
  // The metrics that the schema's scales name, for less work than a survey.
  virtual std::vector<Metric> gauge(const Level& /*level*/, const Optimal& /*best*/,
                                    Budget& /*budget*/) const {
    return {};
  }
  virtual SignaturePtr signature(const Level& level) const { return signatureOfGrid(*this, level); }
  // What may turn out to be idle.
  virtual std::vector<Part> parts(const Level& /*level*/) const { return {}; }
  virtual PositionPtr play(const Level& level) const = 0;
  // An action as the editor shows it, where the text that programs get would puzzle a designer.
  virtual std::string wordsFor(const std::string& action) const { return action; }
  // What a game that these actions have won cost and used.
  virtual Solution review(const Level& level, const Names& actions) const = 0;

  // The most that earns two stars. Par earns three, and any other win one.
  virtual int twoStarCost(int par) const { return par + (par > 4 ? (par + 1) / 2 : 2); }
};

inline bool anyError(const std::vector<Problem>& problems) {
  bool found = false;
  for (const Problem& problem : problems) found = found || problem.severity == Severity::Error;
  return found;
}

inline int starsEarned(const Kind& kind, int par, int cost) {
  if (cost <= par) return 3;
  return cost <= kind.twoStarCost(par) ? 2 : 1;
}

}  // namespace parsmith
