#include "core/kinds/puzzlescript/engine/level_rules.hpp"

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"

namespace parsmith::puzzlescript {
namespace {

bool canMatch(const Rule& rule, const LevelRules& level) {
  const auto exists = [&](int object) { return level.roles[object] != Role::Absent; };
  const auto possible = [&](const Movement& m) { return m.way == Way::None || level.moves[m.layer]; };
  bool can = true;
  forEachCell(rule, [&](const RuleCell& cell) {
    const CellTest& test = cell.test;
    can = can && std::ranges::all_of(test.present, exists) && std::ranges::all_of(test.movements, possible) &&
          std::ranges::all_of(test.anyOf, [&](const Ids& any) { return std::ranges::any_of(any, exists); });
  });
  return can;
}

void admitResults(const CellWrite& write, LevelRules& level) {
  for (const Ids* made : {&write.added, &write.randomOf}) {
    for (const int object : *made) level.roles[object] = Role::Fixed;
  }
  for (const Movement& movement : write.movements) {
    if (movement.way != Way::None) level.moves[movement.layer] = true;
  }
  for (const int layer : write.randomWayLayers) level.moves[layer] = true;
}

// Marks all that can ever be on the board as Fixed, and finds the layers that can move.
void findWhatCanAppear(LevelRules& level) {
  for (const Ids& cell : level.start.cells) {
    for (const int object : cell) level.roles[object] = Role::Fixed;
  }
  for (const int object : level.game->player.objects) level.moves[level.game->layerOf(object)] = true;
  std::vector<const Rule*> waiting;
  forEachRule(*level.game, [&](const Group&, const Rule& rule) { waiting.push_back(&rule); });
  for (bool grew = true; grew;) {
    const std::vector<Role> roles = level.roles;
    const std::vector<bool> moves = level.moves;
    std::erase_if(waiting, [&](const Rule* rule) {
      if (!canMatch(*rule, level)) return false;
      forEachCell(*rule, [&](const RuleCell& cell) { admitResults(cell.write, level); });
      return true;
    });
    grew = roles != level.roles || moves != level.moves;
  }
}

// Cuts the writes of one rule down to what they can change, and marks those objects as Changing.
class WriteNarrower {
 public:
  explicit WriteNarrower(LevelRules& level) : level_(&level), game_(level.game) {}

  void narrow(Rule& rule) {
    std::vector<const RuleCell*> earlier;
    for (Bracket& bracket : rule.brackets) {
      for (Run& run : bracket) {
        for (RuleCell& cell : run) narrow(cell, earlier);
      }
      for (const Run& run : bracket) {
        for (const RuleCell& cell : run) earlier.push_back(&cell);
      }
    }
  }

 private:
  bool canCoincide(const CellTest& a, const CellTest& b) const {
    const auto excludes = [&](const CellTest& test, int object) {
      const auto displaces = [&](int other) {
        return other != object && game_->layerOf(other) == game_->layerOf(object);
      };
      return contains(test.absent, object) || std::ranges::any_of(test.present, displaces);
    };
    return std::ranges::none_of(a.present, [&](int object) { return excludes(b, object); }) &&
           std::ranges::none_of(b.present, [&](int object) { return excludes(a, object); });
  }

  // Two brackets may land on one cell, so the earlier may have changed what the later tested.
  void findInterference(const CellTest& test, const std::vector<const RuleCell*>& earlier) {
    disturbed_.clear();
    intruders_.clear();
    for (const RuleCell* other : earlier) {
      if (!canCoincide(test, other->test)) continue;
      const CellWrite& write = other->write;
      for (const Ids* objects : {&write.removed, &write.added, &write.randomOf}) {
        for (const int object : *objects) disturbed_.insert(game_->layerOf(object));
      }
      for (const Movement& movement : write.movements) disturbed_.insert(movement.layer);
      intruders_.insert(write.added.begin(), write.added.end());
      intruders_.insert(write.randomOf.begin(), write.randomOf.end());
    }
  }

  // Whether it can be in the cell as the write begins.
  bool mayBeThere(int object, const CellTest& test) const {
    if (intruders_.contains(object)) return true;
    const auto sharesLayer = [&](int other) { return game_->layerOf(other) == game_->layerOf(object); };
    return level_->roles[object] != Role::Absent && !contains(test.absent, object) &&
           std::ranges::all_of(test.present,
                               [&](int other) { return other == object || !sharesLayer(other); }) &&
           std::ranges::all_of(test.anyOf, [&](const Ids& any) {
             return !sharesLayer(any.front()) || contains(any, object);
           });
  }

  void unfix(int layer, const CellTest& test) {
    for (const int object : game_->layers[layer]) {
      if (mayBeThere(object, test)) level_->roles[object] = Role::Changing;
    }
  }

  void narrow(RuleCell& cell, const std::vector<const RuleCell*>& earlier) {
    const CellTest& test = cell.test;
    CellWrite& write = cell.write;
    findInterference(test, earlier);
    for (const int layer : std::exchange(write.emptiedLayers, {}))
      append(write.removed, game_->layers[layer]);
    std::erase_if(write.removed,
                  [&](int object) { return contains(write.added, object) || !mayBeThere(object, test); });
    std::erase_if(write.added, [&](int object) {
      return contains(test.present, object) && !disturbed_.contains(game_->layerOf(object));
    });
    std::erase_if(write.movements, [&](const Movement& movement) {
      const auto same = [&](const Movement& tested) {
        return tested.layer == movement.layer && tested.way == movement.way;
      };
      return !level_->moves[movement.layer] ||
             (!disturbed_.contains(movement.layer) && std::ranges::any_of(test.movements, same));
    });

    for (const Ids* objects : {&write.removed, &write.added, &write.randomOf}) {
      for (const int object : *objects) level_->roles[object] = Role::Changing;
    }
    for (const int object : write.randomOf) unfix(game_->layerOf(object), test);
    for (const int layer : write.randomWayLayers) unfix(layer, test);
    for (const Movement& movement : write.movements) {
      if (movement.way < Way::Action) unfix(movement.layer, test);
    }
  }

  LevelRules* level_;
  const Game* game_;
  std::set<int> disturbed_;
  std::set<int> intruders_;
};

std::vector<Group> narrowed(const std::vector<Group>& groups, LevelRules& level) {
  std::vector<Group> kept;
  WriteNarrower narrower(level);
  for (const Group& group : groups) {
    kept.push_back({.random = group.random, .rigidNumber = group.rigidNumber, .loopsTo = group.loopsTo});
    for (const Rule& rule : group.rules) {
      if (canMatch(rule, level)) narrower.narrow(kept.back().rules.emplace_back(rule));
    }
  }
  return kept;
}

}  // namespace

bool drawsRandom(const Group& group, const Rule& rule) {
  bool draws = group.random;
  forEachCell(rule, [&](const RuleCell& cell) {
    draws = draws || !cell.write.randomOf.empty() || !cell.write.randomWayLayers.empty();
  });
  return draws;
}

LevelRules rulesFor(const Game& game, Board start) {
  LevelRules level{.game = &game,
                   .start = std::move(start),
                   .roles = std::vector(game.objects.size(), Role::Absent),
                   .moves = std::vector<bool>(game.layers.size())};
  findWhatCanAppear(level);
  for (const int object : game.player.objects) {
    if (level.roles[object] != Role::Absent) level.roles[object] = Role::Changing;
  }
  level.rules = narrowed(game.rules, level);
  level.lateRules = narrowed(game.lateRules, level);
  return level;
}

}  // namespace parsmith::puzzlescript
