#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/language/variant.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr int kMostRigidGroups = 30;

template <class Visit>
void forEachTerm(const Side& side, const Visit& visit) {
  for (const auto& cells : side) {
    for (const CellSyntax& cell : cells) std::ranges::for_each(cell.terms, visit);
  }
}

std::vector<std::string> subjectsOf(const RuleSyntax& rule) {
  std::vector<std::string> names;
  forEachTerm(rule.left, [&](const Term& term) {
    if (term.qualifier != Qualifier::No) addOnce(names, term.meaning->name);
  });
  return names;
}

bool treatsDirectionsAlike(const RuleSyntax& rule) {
  bool alike = rule.directions.size() == 4;
  const auto check = [&](const Term& term) {
    using enum Qualifier;
    alike = alike && !contains(std::array{Up, Down, Left, Right, ToLeft, ToRight, Horizontal, Vertical},
                               term.qualifier);
  };
  forEachTerm(rule.left, check);
  forEachTerm(rule.right, check);
  return alike;
}

// Sorts the rules into groups and loops, early and late.
class RuleReader {
 public:
  RuleReader(Game& game, Faults& faults)
      : game_(&game), faults_(&faults), phases_{{{&game.rules}, {&game.lateRules}}} {}

  // False once there is no point in going on.
  bool read(const Line& line) {
    const std::string first = folded(line.code.substr(0, line.code.find(' ')));
    if (first == "startloop") {
      startLoop(line.number);
    } else if (first == "endloop") {
      endLoop(line.number);
    } else {
      if (const auto rule = parseRule(line, *game_, *faults_)) add(*rule, line);
      anyRule_ = true;
      loopWordLine_ = 0;
    }
    return !allowance_.isSpent();
  }

  void finish() {
    if (loopLine_ > 0) faults_->refuse(loopLine_, "This startloop has no endloop.");
  }

 private:
  struct Phase {
    std::vector<Group>* groups;
    // The line on which its last group began.
    int groupLine = 0;
    int loopStart = 0;
  };

  void startLoop(int line) {
    if (loopLine_ > 0)
      faults_->refuse(line,
                      fmt::format("Loops cannot nest, and the one from line {} is still open.", loopLine_));
    loopWordLine_ = loopLine_ = line;
    for (Phase& phase : phases_) phase.loopStart = sizeOf(*phase.groups);
  }

  void endLoop(int line) {
    if (loopLine_ == 0) return faults_->refuse(line, "This endloop has no startloop.");
    loopLine_ = 0;
    loopWordLine_ = line;
    for (Phase& phase : phases_) {
      if (phase.loopStart < sizeOf(*phase.groups)) phase.groups->back().loopsTo = phase.loopStart;
    }
  }

  std::string nameIn(const Line& line) {
    for (const Comment& comment : line.comments) {
      const std::string_view text = trimmed(comment.text);
      if (!text.starts_with('@')) continue;
      const std::string_view name = text.substr(1);
      if (!name.empty() && name.find_first_of(" \t;") == std::string::npos &&
          name.find_first_not_of("0123456789") != std::string::npos)
        return std::string(name);
      faults_->warn(
          line.number,
          fmt::format("{} does not name the rule. A name is one word, and not a number.", quote(text)));
    }
    return {};
  }

  void add(const RuleSyntax& syntax, const Line& line) {
    if (syntax.joined && !anyRule_)
      faults_->refuse(line.number, "A + joins a rule to the one above, and there is none.");
    if (syntax.joined && loopWordLine_ > 0)
      faults_->refuse(loopWordLine_, "A loop cannot start or end among rules that are joined by +.");
    if (!syntax.joined) {
      groupLine_ = line.number;
      groupIsRandom_ = syntax.random;
    }
    const auto variants = variantsOf(syntax, *game_, allowance_);
    if (!variants) return faults_->refuse(line.number, variants.error().message);
    std::vector<Rule> rules = compileVariants(syntax, *variants, *game_, *faults_);
    for (Rule& rule : rules) rule.source = sizeOf(game_->written);
    game_->written.push_back({line.number, nameIn(line), line.code, syntax.message, subjectsOf(syntax),
                              treatsDirectionsAlike(syntax)});
    if (rules.empty()) return;

    Phase& phase = phases_[syntax.late ? 1 : 0];
    if (phase.groups->empty() || phase.groupLine != groupLine_)
      phase.groups->push_back({.random = groupIsRandom_});
    phase.groupLine = groupLine_;
    Group& group = phase.groups->back();
    std::ranges::move(rules, std::back_inserter(group.rules));
    if (!syntax.rigid || group.rigidNumber > 0) return;
    group.rigidNumber = ++rigidGroups_;
    if (rigidGroups_ == kMostRigidGroups + 1)
      faults_->refuse(line.number,
                      fmt::format("A game can have at most {} groups of rigid rules.", kMostRigidGroups));
  }

  Game* game_;
  Faults* faults_;
  std::array<Phase, 2> phases_;
  Allowance allowance_;
  bool anyRule_ = false;
  int groupLine_ = 0;
  bool groupIsRandom_ = false;
  int rigidGroups_ = 0;
  // Of the open startloop, and of a startloop or endloop since the last rule.
  int loopLine_ = 0;
  int loopWordLine_ = 0;
};

}  // namespace

void readRules(const Lines& lines, Game& game, Faults& faults) {
  RuleReader reader(game, faults);
  for (const Line& line : lines) {
    if (!line.code.empty() && !reader.read(line)) return;
  }
  reader.finish();
}

}  // namespace parsmith::puzzlescript
