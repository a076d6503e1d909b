#include "core/jobs/job.hpp"

#include <algorithm>

#include "core/jobs/scheduler.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("a job posts as it goes, wakes its owner, and ends with its last value") {
  std::atomic<int> wakes = 0;
  Scheduler scheduler({.wake = [&] { ++wakes; }});
  Job<int> job(scheduler, [](Control& control, const auto& post) {
    post(1);
    eventually([&] { return control.stop.load(); });
    return 2;
  });
  CHECK(eventually([&] { return job.take() == 1; }));
  CHECK(job.running());
  job.stop();
  CHECK(eventually([&] { return job.take() == 2; }));
  CHECK_FALSE(job.running());
  CHECK(eventually([&] { return wakes == 2; }));
}

TEST_CASE("replacing a job does not wait for it, and its late value is never seen") {
  std::atomic<bool> released = false;
  std::atomic<bool> ended = false;
  Scheduler scheduler;
  Job<int> job(scheduler, [&](Control& control, const auto& /*post*/) {
    ended = eventually([&] { return released && control.stop; });
    return 1;
  });
  job = Job<int>(scheduler, [](Control& /*control*/, const auto& /*post*/) { return 2; });
  CHECK_FALSE(ended);
  released = true;
  CHECK(eventually([&] { return ended.load(); }));
  std::optional<int> value;
  CHECK(eventually([&] { return (value = job.take()).has_value(); }));
  CHECK(value == 2);
}

TEST_CASE("what a job throws reaches its owner, rather than ending the program") {
  Scheduler scheduler;
  Job<int> job(scheduler, [](Control& /*control*/, const auto& /*post*/) -> int { throw std::bad_alloc(); });
  CHECK_THROWS_AS(eventually([&] { return job.take().has_value(); }), std::bad_alloc);
}

TEST_CASE("parallel work visits every index once, and reports progress in order") {
  std::vector<int> visits(1000);
  std::vector<std::size_t> progress;
  schedulerOf(4).forEach(
      visits.size(), [&](std::size_t index) { ++visits[index]; },
      [&](std::size_t done) { progress.push_back(done); });
  CHECK(std::ranges::count(visits, 1) == 1000);
  CHECK(std::ranges::is_sorted(progress));
  CHECK(progress.back() == 1000);
}

TEST_CASE("what a helper thread throws reaches the caller") {
  CHECK_THROWS_AS(schedulerOf(4).forEach(50, [](std::size_t) { throw std::length_error("full"); }),
                  std::length_error);
}

}  // namespace
}  // namespace parsmith::test
