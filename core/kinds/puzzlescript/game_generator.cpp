#include "core/kinds/puzzlescript/game_generator.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/climb.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/puzzlescript/engine/level_rules.hpp"
#include "core/kinds/puzzlescript/game_painter.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/mechanics.hpp"
#include "core/kinds/puzzlescript/solving.hpp"
#include "core/kinds/puzzlescript/variation.hpp"

namespace parsmith::puzzlescript {
namespace {

// Work is counted in states, and this is what setting a search up is worth.
constexpr std::int64_t kWorkOfSearch = 400;
constexpr Pace kPace{.patience = 600'000, .slack = 4};

// By Rule::source: whether it could fire in a move on this board.
std::vector<bool> usableRules(const Board& board, const Game& game) {
  std::vector<bool> usable(game.written.size());
  const LevelRules rules = rulesFor(game, board);
  forEachRule(rules, [&](const Group&, const Rule& rule) {
    usable[rule.source] = (rule.commands & (Cancel | Restart)) == 0;
  });
  return usable;
}

class LevelClimber {
 public:
  LevelClimber(const RuleBook& book, const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget)
      : book_(&book), recipe_(&recipe), aim_(aim), rng_(&rng), budget_(&budget) {
    for (const std::string& mechanic : recipe.force) forced_.push_back(rulesCalled(mechanic, book.game));
    for (const Mechanic& mechanic : allMechanics(book.game)) {
      if (!mechanic.isAlias && !recipe.allows(mechanic.id)) barred_.push_back(mechanic.id);
    }
  }

  std::int64_t work() const { return work_; }
  bool barsRules() const { return !barred_.empty(); }

  std::optional<Level> fresh() {
    const Model& model = pickModel();
    Variation variation(*book_, model.level.puzzle(), *rng_);
    for (const std::vector<bool>& rules : forced_) bringIn(rules, variation);
    for (int i = model.grade ? 0 : 3; i > 0; --i) variation.changeGoals(false);
    if (!model.grade || std::abs(*model.grade - aim_.best) > aim_.best / 3)
      variation.changeGoals(model.grade.value_or(aim_.best) < aim_.best);
    for (int i = rng_->below(3); i > 0; --i) variation.changeSize(model.grade && rng_->oneIn(2));
    for (int i = rng_->between(4, 16); i > 0; --i) variation.changeOneThing();
    Level level = variation.level();
    level.require = recipe_->force;
    wanted_.clear();
    for (const Mechanic& mechanic : mechanicsOn(book_->boardOf(level), book_->game)) {
      if (mechanic.onBoard && !contains(barred_, mechanic.id)) wanted_.push_back(mechanic.id);
    }
    return level;
  }

  std::optional<Level> varied(const Level& level) {
    Variation variation(*book_, level, *rng_);
    for (int i = rng_->between(1, 3); i > 0; --i) variation.changeOneThing();
    return variation.level();
  }

  std::optional<Flaws> judge(const Level& level, int bar) {
    const Board board = book_->boardOf(level);
    const Outcome outcome = solve(board, {});
    const auto* best = std::get_if<Optimal>(&outcome);
    if (best == nullptr) return std::nullopt;
    const Solution& solution = best->solution;
    const auto unused =
        std::ranges::count_if(wanted_, [&](const auto& id) { return !contains(solution.uses, id); });
    // A level that is only a walk is none of this game's.
    Flaws flaws{.grave = solution.cost < 2 || (unused > 0 && unused == sizeOf(wanted_)) ? 1 : 0,
                .slight = std::min(2, static_cast<int>(unused))};
    for (const std::string& mechanic : barred_) flaws.grave += contains(solution.uses, mechanic) ? 1 : 0;
    for (const std::string& mechanic : recipe_->force)
      flaws.grave += contains(solution.uses, mechanic) ? 0 : 2;
    for (const std::string& mechanic : recipe_->force) {
      if (flaws.grave == 0 && !std::holds_alternative<Impossible>(solve(board, mechanic))) ++flaws.grave;
    }
    if (flaws.cost() > bar || flaws.grave > 0) return flaws;
    Budget part = slice();
    const auto bits = gaugeBoard(book_->game, board, solution.cost, part);
    if (bits.empty()) return std::nullopt;
    flaws.outsideWindow = !aim_.window.holds(bits.front().value);
    flaws.miss = std::min(90, static_cast<int>(std::abs(bits.front().value - aim_.best)));
    return flaws;
  }

  // Each idle piece goes or, if the level would then be too easy, becomes the wall that it serves as.
  Level tidied(Level level) {
    const int par = parOf(level);
    auto parts = level.kind->solver().parts(level);
    for (std::size_t i = 0; i < parts.size() && budget_->allows();) {
      const Point cell = parts[i].spots.front().centre().cell();
      const auto better =
          keepsGoals(level, parts[i].without, cell) ? withoutPart(parts[i].without, cell, par) : std::nullopt;
      if (!better) ++i;
      if (better) parts = level.kind->solver().parts(level = *better);
    }
    Variation trimmed(*book_, level, *rng_);
    trimmed.trim();
    // A rule may act through walls.
    return parOf(trimmed.level()) == par && willDo(trimmed.level()) ? trimmed.level() : level;
  }

 private:
  // A level that needs more than this would hold up the whole climb.
  Budget slice() const { return budget_->slice(kNoEnd, 1.0 / 16); }

  Outcome solve(const Board& board, std::string_view off) {
    Budget part = slice();
    Effort effort;
    Outcome outcome = solveBoard(book_->game, board, nullptr, {.off = off}, part, &effort);
    work_ += kWorkOfSearch + static_cast<std::int64_t>(effort.states);
    return outcome;
  }

  int parOf(const Level& level) {
    const Outcome outcome = solve(book_->boardOf(level), {});
    return std::holds_alternative<Optimal>(outcome) ? solutionOf(outcome)->cost : -1;
  }

  bool keepsGoals(const Level& before, const Level& after, Point cell) const {
    const Ids left = book_->symbols.objectsAt(after.layer(kTiles), cell);
    return std::ranges::none_of(book_->symbols.objectsAt(before.layer(kTiles), cell), [&](int object) {
      return !contains(left, object) && isNamedInWin(object, book_->game);
    });
  }

  bool willDo(const Level& level) {
    const auto flaws = judge(level, 99);
    return flaws && flaws->grave == 0 && !flaws->outsideWindow;
  }

  // Nothing if the part is not idle, or the level cannot spare it.
  std::optional<Level> withoutPart(Level level, Point cell, int par) {
    if (parOf(level) != par) return std::nullopt;
    if (willDo(level)) return level;
    const Ids left = book_->symbols.objectsAt(level.layer(kTiles), cell);
    if (!book_->wall || left.size() > 1) return std::nullopt;
    const Symbol wall =
        book_->symbols.symbolAt(level.layer(kTiles), cell, book_->symbols.with(left, *book_->wall));
    level.editLayer(kTiles).set(cell, wall);
    return willDo(level) ? std::optional(level) : std::nullopt;
  }

  bool canUse(const Level& level, const std::vector<bool>& rules) const {
    const std::vector<bool> usable = usableRules(book_->boardOf(level), book_->game);
    return !std::ranges::equal(usable, rules, [](bool can, bool wanted) { return !(can && wanted); });
  }

  // How many forced mechanics it lacks, and barred ones it has.
  int misfitsOf(const Level& level) const {
    int misfits = 0;
    for (const std::vector<bool>& rules : forced_) misfits += canUse(level, rules) ? 0 : 1;
    for (const std::string& mechanic : barred_)
      misfits += canUse(level, rulesCalled(mechanic, book_->game)) ? 1 : 0;
    return misfits;
  }

  // The better of a few: one that has what is to be forced, and is about as hard as the aim.
  const Model& pickModel() const {
    const auto rankOf = [&](const Model* model) {
      return std::tuple(misfitsOf(model->level), !model->grade,
                        std::abs(model->grade.value_or(0) - aim_.best));
    };
    const std::vector<Model>& models = recipe_->models;
    std::vector<const Model*> few(forced_.empty() && barred_.empty() ? 2 : 4);
    for (const Model*& model : few) model = &models[rng_->below(sizeOf(models))];
    return *std::ranges::min(few, {}, rankOf);
  }

  // The rule may be newer than all the levels.
  void bringIn(const std::vector<bool>& rules, Variation& variation) const {
    const Game& game = book_->game;
    for (std::size_t source = 0; source < rules.size(); ++source) {
      for (const std::string& name : rules[source] ? game.written[source].subjects : Names()) {
        const Ids& objects = game.find(folded(name))->objects;
        const bool present = std::ranges::any_of(objects, [&](int object) { return variation.has(object); });
        if (!present && !canUse(variation.level(), rules)) variation.scatter(rng_->pick(objects));
      }
    }
  }

  static constexpr double kNoEnd = 1e9;

  const RuleBook* book_;
  const Recipe* recipe_;
  Aim aim_;
  Rng* rng_;
  Budget* budget_;
  // For each mechanic, by Rule::source.
  std::vector<std::vector<bool>> forced_;
  // Those that a later stage brings in.
  Names barred_;
  // The mechanics that the board offered before the climb.
  Names wanted_;
  std::int64_t work_ = 0;
};

}  // namespace

GameGenerator::GameGenerator(RuleBookPtr book)
    : book_(std::move(book)), spec_{.ramp = {8, 50}, .attempts = 24} {
  for (const Mechanic& mechanic : allMechanics(book_->game))
    spec_.forceable.push_back({mechanic.id, mechanic.name, "No win may go without " + mechanic.doing + "."});
}

std::string GameGenerator::conflictIn(const Recipe& recipe) const {
  if (recipe.models.empty()) return "New levels are varied from the game's own, and it has no valid level.";
  if (book_->game.prelude.realTime) return "The game runs in real time, so no level of it can be proven.";
  return {};
}

Proposal GameGenerator::draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const {
  LevelClimber climber(*book_, recipe, aim, rng, budget);
  auto level = climb(climber, kPace, rng, budget);
  if (!level && climber.barsRules())
    return {.message = "no variation does without the rules that only other stages name"};
  if (!level)
    return {.message = recipe.force.empty() ? "no variation can be won" : "the mechanic can be skipped"};
  return {recipe.allowsIdle ? std::move(*level) : climber.tidied(std::move(*level))};
}

}  // namespace parsmith::puzzlescript
