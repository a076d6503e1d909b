#pragma once

#include <vector>

#include "core/kind/solver.hpp"
#include "core/kinds/sliding/rules.hpp"

namespace parsmith::sliding {

class SlidingSolver final : public Solver {
 public:
  explicit SlidingSolver(const RulesBySize& rules) : rules_(rules) {}

  Outcome solve(const Level& level, const Query& query, Budget& budget) const override;
  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override;
  FactIds factsOf(const Level& level, const Names& actions, Budget& budget) const override;
  std::vector<Metric> measure(const Level& level, Budget& budget) const override;
  std::vector<Metric> gauge(const Level& level, const Optimal& best, Budget& budget) const override;
  std::vector<Part> parts(const Level& level) const override;
  std::vector<Part> walls(const Level& level) const override;
  Names namedFactsOf(const Level& level, const Names& actions, const Names& asked,
                     Budget& budget) const override;

  // Writes out actions that win.
  Solution review(const Level& level, const Names& actions) const;
  const RulesBySize& rules() const { return rules_; }

 private:
  RulesBySize rules_;
};

}  // namespace parsmith::sliding
