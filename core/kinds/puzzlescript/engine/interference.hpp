#pragma once

#include <bitset>
#include <map>

#include "core/kinds/puzzlescript/engine/level_rules.hpp"

namespace parsmith::puzzlescript {

// Whether the order in which some rules' matches are written can matter.
class Interference {
 public:
  void add(const Rule& rule) {
    plain_ = plain_ && !rule.rigid;
    for (const Bracket& bracket : rule.brackets) plain_ = plain_ && bracket.size() <= 2;
    forEachCell(rule, [&](const RuleCell& cell) { add(cell); });
  }

  // Nothing random or rigid, and no bracket with two ellipses.
  bool isPlain() const { return plain_; }
  // Something that they write is tested, or is written in two ways.
  bool isPossible() const {
    return twoWays_ || (added_ & removed_).any() || ((added_ | removed_) & tested_).any() ||
           (steeredLayers_ & testedLayers_).any();
  }

 private:
  using Objects = std::bitset<kMostObjects>;
  using Layers = std::bitset<kMostLayers>;

  static void mark(const Ids& ids, Objects& objects) {
    for (const int object : ids) objects[object] = true;
  }

  void add(const RuleCell& cell) {
    plain_ = plain_ && cell.write.randomOf.empty() && cell.write.randomWayLayers.empty();
    mark(cell.test.present, tested_);
    mark(cell.test.absent, tested_);
    for (const Ids& any : cell.test.anyOf) mark(any, tested_);
    mark(cell.write.added, added_);
    mark(cell.write.removed, removed_);
    for (const Movement& movement : cell.test.movements) testedLayers_[movement.layer] = true;
    for (const Movement& movement : cell.write.movements) {
      steeredLayers_[movement.layer] = true;
      twoWays_ = twoWays_ || ways_.try_emplace(movement.layer, movement.way).first->second != movement.way;
    }
  }

  Objects tested_;
  Objects added_;
  Objects removed_;
  Layers testedLayers_;
  Layers steeredLayers_;
  std::map<int, Way> ways_;
  bool twoWays_ = false;
  bool plain_ = true;
};

}  // namespace parsmith::puzzlescript
