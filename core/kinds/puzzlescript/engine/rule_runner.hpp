#pragma once

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/engine/matcher.hpp"
#include "core/kinds/puzzlescript/engine/rigid_tags.hpp"

namespace parsmith::puzzlescript {

// Applies the rules of one phase of a turn.
template <int Width>
class RuleRunner {
 public:
  RuleRunner(const Plan& plan, Planes<Width>& planes, RigidTags& tags, Watch& watch)
      : plan_(&plan), planes_(&planes), tags_(&tags), watch_(&watch), matcher_(plan, planes, watch) {}

  // `banned` has a bit for each rigid number.
  void run(const std::vector<GroupPlan>& groups, std::uint32_t banned) {
    int jumps = 0;
    bool changed = false;
    for (int at = 0, end = sizeOf(groups); at < end; ++at) {
      const GroupPlan& group = groups[at];
      changed = changed && !group.opensLoop;
      if ((banned >> group.rigidNumber & 1U) == 0)
        changed = (group.random ? runRandom(group) : runGroup(group)) || changed;
      if (group.loopsTo < 0 || !changed) continue;
      if (++jumps > kMostRounds || watch_->stopped) {
        watch_->metLimit = true;
        return;
      }
      at = group.loopsTo - 1;
    }
  }

  // What the rules have issued since `beginTurn`.
  unsigned commands() const { return commands_; }
  bool usedForbidden() const { return usedForbidden_; }
  void beginTurn() {
    commands_ = 0;
    usedForbidden_ = false;
  }

 private:
  static constexpr int kMostRounds = 200;
  // What a write did. A tag keeps its group going, but does not count as the rule firing.
  static constexpr unsigned kChanged = 1;
  static constexpr unsigned kTagged = 2;

  bool mayMatch(const RulePlan& rule) const {
    return planes_->isOccupied(rule.gates[0]) && planes_->isOccupied(rule.gates[1]);
  }

  // Once every rule in a row has changed nothing, the rest of that pass would change nothing either.
  bool runGroup(const GroupPlan& group) {
    const RulePlan* first = plan_->rules.data() + group.rules.first;
    const RulePlan* end = first + group.rules.size();
    const RulePlan* lastToChange = nullptr;
    for (const RulePlan* rule = first; rule != end; ++rule) {
      if (mayMatch(*rule) && matcher_.scan(rule->head) && apply(*rule)) lastToChange = rule;
    }
    if (lastToChange == nullptr || group.onePass) return lastToChange != nullptr;
    for (int pass = 1;
         pass < kMostRounds && watch_->spend(std::int64_t{group.rules.size()} * planes_->width()); ++pass) {
      for (const RulePlan* rule = first; rule != end; ++rule) {
        if (mayMatch(*rule) && matcher_.scan(rule->head) && apply(*rule)) {
          lastToChange = rule;
        } else if (rule == lastToChange) {
          return true;
        }
      }
    }
    watch_->metLimit = true;
    return true;
  }

  // The rule's head has just been scanned.
  [[gnu::noinline]] bool apply(const RulePlan& rule) {
    if (rule.bulk && !watch_->recordsEvents)
      return rule.simple ? conclude(rule, writeAll(rule.head, 0, rule)) : applyInBulk(rule);
    if (!rule.simple && !listMatches(rule)) return false;
    unsigned did = 0;
    if (rule.writes) did = rule.simple ? applySimple(rule) : applyCombinations(rule);
    return conclude(rule, did);
  }

  bool conclude(const RulePlan& rule, unsigned did) {
    commands_ |= rule.commands;
    if ((did & kChanged) != 0 || rule.commands != 0) {
      usedForbidden_ = usedForbidden_ || rule.forbidden;
      if (watch_->recordsEvents) record({Event::Sort::Fired, rule.source});
    }
    return did != 0;
  }

  // At every cell of `matcher_.found(index)`.
  unsigned writeAll(const RunPlan& run, int index, const RulePlan& rule) {
    unsigned did = 0;
    const Word* found = matcher_.found(index).data();
    for (int i = run.puts.first; i < run.puts.end; ++i) {
      const Put& step = plan_->puts[i];
      for (int word = 0; word < planes_->width(); ++word) {
        const Word cells =
            step.distance == 0 ? found[word] : shiftedWord(found, planes_->width(), word, -step.distance);
        if (cells != 0) did |= put(step, word, cells, rule);
      }
    }
    return did;
  }

  // All brackets must match before any is written. The last that is scanned need not be scanned again.
  bool applyInBulk(const RulePlan& rule) {
    for (int bracket = rule.brackets.end - 1; bracket >= rule.brackets.first; --bracket) {
      if (!matcher_.scanAll(rule, plan_->brackets[bracket])) return false;
    }
    unsigned did = 0;
    for (int bracket = rule.brackets.first; bracket < rule.brackets.end; ++bracket) {
      const Slice runs = plan_->brackets[bracket];
      if (bracket > rule.brackets.first) matcher_.scanAll(rule, runs);
      for (int i = 0; i < runs.size(); ++i) did |= writeAll(plan_->runs[runs.first + i], i, rule);
    }
    return conclude(rule, did);
  }

  unsigned applySimple(const RulePlan& rule) {
    unsigned did = 0;
    const Ids& cells = matcher_.inOrder(rule);
    for (const int cell : cells) {
      if (did == 0 || matcher_.matchesAt(rule.head, cell)) did |= write(rule.head, cell, rule);
      if (watch_->recordsEvents) endMatch();
    }
    watch_->spend(sizeOf(cells));
    return did;
  }

  bool listMatches(const RulePlan& rule) {
    if (sizeOf(matches_) < rule.brackets.size()) matches_.resize(rule.brackets.size());
    for (int i = 0; i < rule.brackets.size(); ++i) {
      if (!matcher_.list(rule, plan_->brackets[rule.brackets.first + i], matches_[i])) return false;
    }
    return true;
  }

  // The first bracket varies fastest.
  unsigned applyCombinations(const RulePlan& rule) {
    unsigned did = 0;
    const int count = rule.brackets.size();
    picks_.assign(count, 0);
    while (watch_->spend(count)) {
      int failed = did == 0 ? -1 : count - 1;
      while (failed >= 0 && matcher_.matchesAt(plan_->brackets[rule.brackets.first + failed],
                                               matches_[failed][picks_[failed]]))
        --failed;
      if (failed < 0) did |= writePicks(rule);
      // Nothing is written until the bracket that failed has moved on, so all combinations till then fail
      // too.
      int bracket = std::max(failed, 0);
      std::fill_n(picks_.begin(), bracket, 0);
      for (; bracket < count && ++picks_[bracket] == sizeOf(matches_[bracket]); ++bracket)
        picks_[bracket] = 0;
      if (bracket == count) break;
    }
    return did;
  }

  unsigned writePicks(const RulePlan& rule) {
    unsigned did = 0;
    for (int bracket = 0; bracket < rule.brackets.size(); ++bracket) {
      const Slice runs = plan_->brackets[rule.brackets.first + bracket];
      for (int i = 0; i < runs.size(); ++i)
        did |= write(plan_->runs[runs.first + i], matches_[bracket][picks_[bracket]][i], rule);
    }
    if (watch_->recordsEvents) endMatch();
    return did;
  }

  int draw(int limit) {
    watch_->drewRandom = true;
    return watch_->random.below(limit);
  }

  // One of all the group's matches, each as likely as any other.
  [[gnu::noinline]] bool runRandom(const GroupPlan& group) {
    constexpr int kFineness = 1 << 30;
    const RulePlan* chosen = nullptr;
    double total = 0;
    for (int index = group.rules.first; index < group.rules.end; ++index) {
      const RulePlan& rule = plan_->rules[index];
      if (!mayMatch(rule) || !listMatches(rule)) continue;
      double count = 1;
      for (int i = 0; i < rule.brackets.size(); ++i) count *= sizeOf(matches_[i]);
      total += count;
      if (draw(kFineness) * total <= kFineness * count) chosen = &rule;
    }
    if (chosen == nullptr || !listMatches(*chosen)) return false;
    picks_.clear();
    for (int i = 0; i < chosen->brackets.size(); ++i) picks_.push_back(draw(sizeOf(matches_[i])));
    return conclude(*chosen, writePicks(*chosen));
  }

  unsigned write(const RunPlan& run, int first, const RulePlan& rule) {
    unsigned did = 0;
    for (int i = run.puts.first; i < run.puts.end; ++i) {
      const Put& step = plan_->puts[i];
      const int cell = first + step.distance;
      const unsigned result = put(step, Width == 1 ? 0 : cell >> 6, Word{1} << (cell & 63), rule);
      if (result != 0 && watch_->recordsEvents && step.act <= Put::Act::Add)
        record({step.act == Put::Act::Add ? Event::Sort::Added : Event::Sort::Removed,
                plan_->objectOf[step.target], cell});
      did |= result;
    }
    return did;
  }

  unsigned put(const Put& step, int word, Word cells, const RulePlan& rule) {
    if (step.act == Put::Act::Remove) return planes_->remove(step.target, word, cells) != 0 ? kChanged : 0;
    if (step.act == Put::Act::Add) return planes_->add(step.target, word, cells) != 0 ? kChanged : 0;
    if (step.act == Put::Act::Steer)
      return planes_->steer(plan_->movers[step.target], step.way, word, cells) != 0 ? kChanged : 0;
    return putRare(step, word, cells, rule);
  }

  // Of one cell.
  [[gnu::noinline]] unsigned putRare(const Put& step, int word, Word cell, const RulePlan& rule) {
    if (step.act == Put::Act::Tag)
      return tags_->tag(word * 64 + std::countr_zero(cell), plan_->lists[step.target], rule.rigidNumber)
                 ? kTagged
                 : 0;
    if (step.act == Put::Act::SteerRandom)
      return planes_->steer(plan_->movers[step.target], static_cast<Way>(draw(4)), word, cell) != 0 ? kChanged
                                                                                                    : 0;
    const Ids& objects = plan_->lists[step.target];
    const int object = objects[draw(sizeOf(objects))];
    const int layer = plan_->game->layerOf(object);
    Word changed = 0;
    for (int plane = plan_->planesOfLayer[layer].first; plane < plan_->planesOfLayer[layer].end; ++plane)
      changed |= plane == plan_->planeOf[object] ? planes_->add(plane, word, cell)
                                                 : planes_->remove(plane, word, cell);
    if (plan_->moverOf[layer] >= 0)
      changed |= planes_->steer(plan_->movers[plan_->moverOf[layer]], Way::None, word, cell);
    return changed != 0 ? kChanged : 0;
  }

  [[gnu::noinline]] void record(const Event& event) { watch_->events.push_back(event); }
  void endMatch() {
    const bool open = !watch_->events.empty() && (watch_->events.back().sort == Event::Sort::Added ||
                                                  watch_->events.back().sort == Event::Sort::Removed);
    if (open) record({Event::Sort::Applied});
  }

  const Plan* plan_;
  Planes<Width>* planes_;
  RigidTags* tags_;
  Watch* watch_;
  Matcher<Width> matcher_;
  // By bracket.
  std::vector<Matches> matches_;
  Ids picks_;
  unsigned commands_ = 0;
  bool usedForbidden_ = false;
};

}  // namespace parsmith::puzzlescript
