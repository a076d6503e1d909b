#include "core/jobs/scheduler.hpp"

#include <set>
#include <thread>

#include "core/analysis/advice/repair.hpp"
#include "core/analysis/grading.hpp"
#include "core/jobs/feed.hpp"
#include "core/jobs/job.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

// Holds a thread until it is dropped.
Job<int> blocker(Scheduler& scheduler, Priority priority) {
  Job<int> job(
      scheduler,
      [](Control& control, const auto& post) {
        post(0);
        return eventually([&] { return control.stop.load(); }) ? 1 : 0;
      },
      priority);
  REQUIRE(eventually([&] { return job.take().has_value(); }));
  return job;
}

TEST_CASE("the foreground starts while every core is busy, and the rest wait their turn by priority") {
  Scheduler scheduler({.threads = 2});
  std::atomic<int> turn = 0;
  const auto taking = [&](Priority priority) {
    return Job<int>(scheduler, [&](Control& /*control*/, const auto& /*post*/) { return ++turn; }, priority);
  };
  Job<int> busy = blocker(scheduler, Priority::Normal);
  Job<int> background = taking(Priority::Background);
  Job<int> normal = taking(Priority::Normal);
  Job<int> foreground = taking(Priority::Foreground);
  CHECK(eventually([&] { return foreground.take() == 1; }));
  busy.stop();
  CHECK(eventually([&] { return normal.take() == 2; }));
  CHECK(eventually([&] { return background.take() == 3; }));
}

TEST_CASE("a feed of many steps gives every value, on threads that are used again") {
  Scheduler scheduler({.threads = 3});
  auto feed = Feed<std::thread::id>::ofEach(
      scheduler, Priority::Background, std::vector<int>(500),
      [](int /*item*/, Control& /*control*/) { return std::this_thread::get_id(); });
  std::multiset<std::thread::id> ran;
  REQUIRE(eventually([&] {
    for (const std::thread::id id : feed.take()) ran.insert(id);
    return !feed.running();
  }));
  CHECK(ran.size() == 500);
  CHECK(std::set(ran.begin(), ran.end()).size() <= 2);
}

TEST_CASE("parallel work ends on its caller's thread when the pool has no core to spare") {
  Scheduler scheduler({.threads = 2});
  const Job<int> busy = blocker(scheduler, Priority::Normal);
  int sum = 0;
  scheduler.forEach(
      3, [&](std::size_t /*outer*/) { scheduler.forEach(4, [&](std::size_t /*inner*/) { ++sum; }); });
  CHECK(sum == 12);
}

TEST_CASE("searches share one budget of memory, and give their part back") {
  const Scheduler scheduler({.bytes = 400 * kMebibyte});
  Control foreground{.memory = scheduler.memory()};
  Control background{.memory = scheduler.memory(Priority::Background)};
  Budget second(kAmple, &foreground);
  {
    Budget first(kAmple, &background);
    CHECK_FALSE(first.allows(301 * kMebibyte));
    CHECK(first.allows(300 * kMebibyte));
    CHECK(second.allows(100 * kMebibyte));
    CHECK_FALSE(second.allows(101 * kMebibyte));
    CHECK(second.shortfall() == Shortfall::Memory);
    CHECK(second.slice(1).allows(kMebibyte));
  }
  CHECK(second.allows(400 * kMebibyte));
}

TEST_CASE("a level is unknown, and never unsolvable, when others hold the memory that it needs") {
  const Scheduler scheduler({.bytes = 100 * kMebibyte});
  Control control{.memory = scheduler.memory()};
  Budget other(kAmple, &control);
  REQUIRE(other.allows(100 * kMebibyte));
  const Grading grading =
      gradeLevel(hardLevel(*findKind("klotski")), {}, {Thoroughness::Par, kAmple}, &control);
  CHECK(grading.grade == Grade::Unknown);
  REQUIRE(grading.report.unfinished() != nullptr);
  CHECK(grading.report.unfinished()->shortfall == Shortfall::Memory);
}

// Gridlock, on a machine that has the memory to search one puzzle and no other.
class Starved final : public Kind, public Solver {
 public:
  explicit Starved(Level affordable)
      : Kind(schemaOf(affordable), "starved"), real_(affordable.kind), affordable_(std::move(affordable)) {}

  Level starter() const override {
    Level level = affordable_;
    level.kind = shared_from_this();
    return level;
  }
  std::vector<Problem> validate(const Level& level) const override { return real_->validate(level); }
  std::vector<Mechanic> mechanics(const Level& level) const override { return real_->mechanics(level); }
  Scene describe(const Level& level, std::string_view view) const override {
    return real_->describe(level, view);
  }
  PositionPtr play(const Level& /*level*/) const override { throw std::bad_alloc(); }
  Solution review(const Level& /*level*/, const Names& /*actions*/) const override { return {}; }
  const Solver& solver() const override { return *this; }

  Outcome solve(const Level& level, const Query& query, Budget& budget) const override {
    if (level.layers != affordable_.layers) throw std::bad_alloc();
    return real_->solver().solve(level, query, budget);
  }
  Survey survey(const Level& /*level*/, const Optimal& /*best*/, Budget& /*budget*/) const override {
    throw std::bad_alloc();
  }
  std::vector<Metric> gauge(const Level& level, const Optimal& best, Budget& budget) const override {
    return real_->solver().gauge(level, best, budget);
  }

 private:
  KindPtr real_;
  Level affordable_;
};

TEST_CASE("a repair search that runs out of memory is cut short, and the program goes on") {
  Level bypassed = gridlock({"BB.", "...", "AA."});
  bypassed.require = {"piece:B"};
  for (const auto& [level, goal] : {std::pair(bypassed, Goal::Force),
                                    {bypassed, Goal::Harder},
                                    {gridlock({"AA.B", "...B", "...B"}), Goal::Solvable}}) {
    const Advice advice =
        findRepairs(std::make_shared<Starved>(level)->starter(), goal, schedulerOf(2), Budget(kAmple));
    CHECK(advice.tried > 0);
    CHECK(advice.cutShort);
    CHECK(advice.repairs.empty());
  }
}

}  // namespace
}  // namespace parsmith::test
