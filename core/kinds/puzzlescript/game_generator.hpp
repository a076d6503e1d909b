#pragma once

#include "core/kind/generator.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// Makes levels for any game, by changing the recipe's models a little at a time.
class GameGenerator final : public Generator {
 public:
  explicit GameGenerator(RuleBookPtr book);

  const GeneratorSpec& spec() const override { return spec_; }
  // An idle piece stays where the level would be too easy without it.
  bool mayLeaveIdle(const Recipe& /*recipe*/) const override { return true; }
  std::string conflictIn(const Recipe& recipe) const override;
  Proposal draft(const Recipe& recipe, const Aim& aim, Rng& rng, Budget& budget) const override;

 private:
  RuleBookPtr book_;
  GeneratorSpec spec_;
};

}  // namespace parsmith::puzzlescript
