#include "core/kinds/puzzlescript/engine/looks.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::puzzlescript {
namespace {

template <class Visit>
void forEachLayerWritten(const Rule& rule, const Game& game, const Visit& visit) {
  forEachCell(rule, [&](const RuleCell& cell) {
    for (const Ids* objects : {&cell.write.removed, &cell.write.added, &cell.write.randomOf}) {
      for (const int object : *objects) visit(game.layerOf(object));
    }
    for (const Movement& movement : cell.write.movements) visit(movement.layer);
    for (const int layer : cell.write.randomWayLayers) visit(layer);
    if (rule.rigid) std::ranges::for_each(cell.write.rigidLayers, visit);
  });
}

// A layer bears on winning if a rule that does reads it, and a rule does if it writes such a layer.
class BearingSearch {
 public:
  explicit BearingSearch(const LevelRules& level)
      : level_(&level),
        bearing_{std::vector<bool>(level.moves.size()), std::vector<bool>(level.game->written.size())} {
    read(level.game->player.objects);
    for (const WinCondition& condition : level.game->winConditions) {
      read(condition.subject.objects);
      if (condition.place) read(condition.place->objects);
    }
    forEachRule(level, [&](const Group&, const Rule& rule) {
      if ((rule.commands & (Cancel | Restart | Win)) != 0) bearing_.rules[rule.source] = true;
    });
  }

  // Whether it changes anything must stay as it is.
  void keepWhole(const Rule& rule) {
    bearing_.rules[rule.source] = true;
    forEachLayerWritten(rule, *level_->game, [&](int layer) { bearing_.layers[layer] = true; });
  }

  Bearing finish() {
    for (std::vector<bool> layers; layers != bearing_.layers;) {
      layers = bearing_.layers;
      forEachRule(*level_, [&](const Group&, const Rule& rule) {
        forEachLayerWritten(rule, *level_->game, [&](int layer) {
          if (bearing_.layers[layer]) bearing_.rules[rule.source] = true;
        });
      });
      forEachRule(*level_, [&](const Group&, const Rule& rule) {
        if (bearing_.rules[rule.source]) forEachCell(rule, [&](const RuleCell& cell) { read(cell.test); });
      });
    }
    return bearing_;
  }

 private:
  void read(const Ids& objects) {
    for (const int object : objects) {
      if (level_->changes(object)) bearing_.layers[level_->game->layerOf(object)] = true;
    }
  }

  void read(const CellTest& test) {
    read(test.present);
    read(test.absent);
    for (const Ids& any : test.anyOf) read(any);
    for (const Movement& movement : test.movements) bearing_.layers[movement.layer] = true;
  }

  const LevelRules* level_;
  Bearing bearing_;
};

// A loop that runs out of rounds skips the rules after it, so all that keeps it going bears on winning.
void keepLoops(const std::vector<Group>& groups, BearingSearch& search) {
  for (int last = 0; last < sizeOf(groups); ++last) {
    for (int group = groups[last].loopsTo.value_or(last + 1); group <= last; ++group) {
      for (const Rule& rule : groups[group].rules) search.keepWhole(rule);
    }
  }
}

void dropWrites(CellWrite& write, const Bearing& bearing, const Game& game) {
  const auto isLooks = [&](int object) { return !bearing.layers[game.layerOf(object)]; };
  std::erase_if(write.removed, isLooks);
  std::erase_if(write.added, isLooks);
  std::erase_if(write.movements, [&](const Movement& movement) { return !bearing.layers[movement.layer]; });
}

}  // namespace

Bearing bearingOf(const LevelRules& level) { return BearingSearch(level).finish(); }

std::optional<LevelRules> withoutLooks(const LevelRules& full, const std::vector<bool>& off) {
  BearingSearch search(full);
  bool again = false;
  forEachRule(full, [&](const Group& group, const Rule& rule) {
    again = again || (rule.commands & Again) != 0;
    if (rule.rigid || drawsRandom(group, rule) || (!off.empty() && off[rule.source])) search.keepWhole(rule);
  });
  // Whether `again` runs depends on any change at all.
  if (again) return std::nullopt;
  keepLoops(full.rules, search);
  keepLoops(full.lateRules, search);
  const Bearing bearing = search.finish();
  bool anyLooks = false;
  forEachRule(full, [&](const Group&, const Rule& rule) {
    forEachLayerWritten(rule, *full.game, [&](int layer) { anyLooks = anyLooks || !bearing.layers[layer]; });
  });
  if (!anyLooks) return std::nullopt;

  LevelRules level = full;
  for (auto* phase : {&level.rules, &level.lateRules}) {
    for (Group& group : *phase)
      std::erase_if(group.rules, [&](const Rule& rule) { return !bearing.rules[rule.source]; });
  }
  forEachRule(level, [&](const Group&, Rule& rule) {
    forEachCell(rule, [&](RuleCell& cell) { dropWrites(cell.write, bearing, *level.game); });
  });
  for (int layer = 0; layer < sizeOf(level.moves); ++layer) {
    if (bearing.layers[layer]) continue;
    level.moves[layer] = false;
    for (const int object : level.game->layers[layer]) {
      if (level.changes(object)) level.roles[object] = Role::Absent;
    }
  }
  return level;
}

}  // namespace parsmith::puzzlescript
