#include "core/kinds/puzzlescript/activity.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/engine/player.hpp"
#include "core/kinds/puzzlescript/mechanics.hpp"

namespace parsmith::puzzlescript {
namespace {

// Strikes off each of the `unseen` rules that fires. Returns whether it saw all that can happen.
bool explore(Player& player, const Played& opening, const Game& game, std::set<int>& unseen, Budget& budget) {
  std::set<Words> seen{opening.after.objects};
  std::deque<const Words*> due{&*seen.begin()};
  const std::size_t bytesEach = 96 + opening.after.objects.size() * sizeof(Word);
  const int keys = game.prelude.noAction ? 4 : kWayCount;
  for (; !due.empty() && !unseen.empty(); due.pop_front()) {
    if (!budget.allows(seen.size() * bytesEach)) return false;
    for (int key = 0; key < keys; ++key) {
      Played played = player.press({*due.front(), opening.after.restartTo}, static_cast<Way>(key));
      if (played.drewRandom || played.ending > Ending::Restarted) return false;
      for (const Event& event : played.events) {
        if (event.sort == Event::Sort::Fired) unseen.erase(event.object);
      }
      if (played.ending != Ending::Played) continue;
      if (const auto [at, isNew] = seen.insert(std::move(played.after.objects)); isNew) due.push_back(&*at);
    }
  }
  return true;
}

}  // namespace

std::vector<Activity> activityOn(const Board& board, const Game& game, const Names& ids, Budget& budget) {
  const LevelRules rules = rulesFor(game, board);
  std::vector<Activity> bySource(game.written.size(), Activity::Never);
  forEachRule(rules, [&](const Group&, const Rule& rule) {
    bySource[rule.source] =
        (rule.commands & (Cancel | Restart)) != 0 ? Activity::Forbids : Activity::Possible;
  });
  const Plan plan = makePlan(rules);
  Player player(plan, budget);
  const Played opening = player.start();
  for (const Event& event : opening.events) {
    if (event.sort == Event::Sort::Fired) bySource[event.object] = Activity::SetsUp;
  }

  std::map<std::string, Ids> sourcesOf;
  for (int source = 0; source < sizeOf(game.written); ++source) {
    for (const std::string& id : idsOf(game.written[source])) sourcesOf[id].push_back(source);
  }
  std::set<int> unseen;
  for (const std::string& id : ids) {
    std::ranges::copy_if(sourcesOf[id], std::inserter(unseen, unseen.end()),
                         [&](int source) { return bySource[source] == Activity::Possible; });
  }
  const bool certain = !game.prelude.realTime && !opening.drewRandom && opening.ending == Ending::Played;
  if (certain && explore(player, opening, game, unseen, budget)) {
    for (const int source : unseen) bySource[source] = Activity::Never;
  }

  // Rules that share a name are as active as the most active of them.
  std::vector<Activity> all;
  for (const std::string& id : ids) {
    Activity& most = all.emplace_back(Activity::Never);
    for (const Activity rank : {Activity::Forbids, Activity::Possible, Activity::SetsUp}) {
      if (std::ranges::any_of(sourcesOf[id], [&](int source) { return bySource[source] == rank; }))
        most = rank;
    }
  }
  return all;
}

}  // namespace parsmith::puzzlescript
