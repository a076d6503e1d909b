#pragma once

#include "core/kind/solver.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

class GameSolver final : public Solver {
 public:
  explicit GameSolver(RuleBookPtr book) : book_(std::move(book)) {}

  Outcome solve(const Level& level, const Query& query, Budget& budget) const override;
  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override;
  FactIds factsOf(const Level& level, const Names& actions, Budget& budget) const override;
  Names namedFactsOf(const Level& level, const Names& actions, const Names& asked,
                     Budget& budget) const override;
  std::vector<Metric> gauge(const Level& level, const Optimal& best, Budget& budget) const override;
  std::vector<Part> parts(const Level& level) const override;
  std::vector<Activity> activity(const Level& level, const Names& ids, Budget& budget) const override;
  SignaturePtr signature(const Level& level) const override;

 private:
  RuleBookPtr book_;
};

}  // namespace parsmith::puzzlescript
