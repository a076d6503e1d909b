#pragma once

#include <cstdint>
#include <vector>

#include "core/kinds/puzzlescript/language/levels.hpp"

namespace parsmith::puzzlescript {

// What play on one board can do with an object.
enum class Role : std::uint8_t { Absent, Fixed, Changing };

// A game's rules cut down to one board. They play it as the game's own do.
struct LevelRules {
  const Game* game = nullptr;
  Board start;
  std::vector<Role> roles;
  // By layer: whether anything in it can be given a movement.
  std::vector<bool> moves;
  // Without the rules that can never match. No write has `emptiedLayers`, or a part that can do nothing.
  std::vector<Group> rules;
  std::vector<Group> lateRules;

  bool changes(int object) const { return roles[object] == Role::Changing; }
};

// The game must outlive them.
LevelRules rulesFor(const Game& game, Board start);

bool drawsRandom(const Group& group, const Rule& rule);

// Calls `visit(group, rule)`, early rules first.
template <class Rules, class Visit>
void forEachRule(Rules& rules, const Visit& visit) {
  for (auto* phase : {&rules.rules, &rules.lateRules}) {
    for (auto& group : *phase) {
      for (auto& rule : group.rules) visit(group, rule);
    }
  }
}

template <class AnyRule, class Visit>
void forEachCell(AnyRule& rule, const Visit& visit) {
  for (auto& bracket : rule.brackets) {
    for (auto& run : bracket) {
      for (auto& cell : run) visit(cell);
    }
  }
}

}  // namespace parsmith::puzzlescript
