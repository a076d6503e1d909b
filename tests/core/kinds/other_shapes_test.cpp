// The kind interface must carry puzzles that have no grid and no moves.
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// Free-standing dots and a number. Its search finds a solution without proving it the best.
class Dots final : public Kind, public Solver {
 public:
  Dots()
      : Kind({.id = "dots",
              .unit = "tap",
              .fields = {{.key = "dots", .type = FieldType::Items},
                         {.key = "reach", .type = FieldType::Number, .least = 2, .most = 8}}},
             kCompiledIn) {}

  Level starter() const override { return {.kind = shared_from_this()}; }
  std::vector<Problem> validate(const Level& level) const override { return checkValues(schema(), level); }
  std::vector<Mechanic> mechanics(const Level& /*level*/) const override { return {{.id = "dot:0"}}; }
  Scene describe(const Level& /*level*/, std::string_view /*view*/) const override { return {}; }
  Solution review(const Level& /*level*/, const Names& /*actions*/) const override { return {}; }
  PositionPtr play(const Level& /*level*/) const override { return nullptr; }
  const Solver& solver() const override { return *this; }

  Outcome solve(const Level& /*level*/, const Query& query, Budget& /*budget*/) const override {
    return Unfinished{Shortfall::Memory, 1, Solution{.cost = query.off.empty() ? 2 : 3}};
  }
  Survey survey(const Level& /*level*/, const Optimal& /*best*/, Budget& /*budget*/) const override {
    return {};
  }
};

constexpr const char* kDots = R"({
  "format": 1,
  "kind": "dots",
  "require": ["dot:0"],
  "reach": 4,
  "dots": [
    {"x": 100, "y": 80, "size": "big", "long": true},
    {"x": 5, "y": 6, "weight": 0.25}
  ]
}
)";

Level dotsLevel() {
  Catalog kinds;
  kinds.add(std::make_shared<Dots>());
  return readLevel(kDots, kinds).value();
}

TEST_CASE("a kind of numbers and free items is read, written and validated from its schema alone") {
  Level level = dotsLevel();
  CHECK(level.fieldOr<std::vector<Record>>("dots").at(1).number("y") == 6);
  CHECK(writeLevel(level) == kDots);
  level.fields["reach"] = 9;
  CHECK(saysInOrder(level.kind->validate(level).at(0).message, {"\"reach\"", "9", "2 to 8"}));
}

TEST_CASE("a kind that has solutions before it has proofs is solvable with no par, and can be bypassed") {
  const Report report = analyse(dotsLevel(), Thoroughness::Full, Budget(kAmple));
  CHECK(report.verdict() == Verdict::Solvable);
  CHECK_FALSE(report.par().has_value());
  CHECK_FALSE(report.survey.has_value());
  CHECK(report.intent.at(0).bypass()->cost == 3);
}

}  // namespace
}  // namespace parsmith::test
