#include "core/analysis/generate/attempt.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/hash.hpp"
#include "core/kind/idle.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/solver.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith {
namespace {

constexpr const char* kTooHard = "too hard to prove";

std::uint64_t seedOf(const std::string& text, int number) {
  std::uint64_t seed = 1;
  for (const char letter : text) seed = hashOf<2>({seed, static_cast<unsigned char>(letter)});
  return hashOf<3>({seed, static_cast<std::uint64_t>(number), 0});
}

// Each stage has an allowance of its own, so that a thorough draft leaves the proof enough.
class Trial {
 public:
  Trial(const GenerationRequest& request, const Recipe& recipe, Control& control)
      : kind_(request.kind),
        generator_(request.kind->generator()),
        recipe_(&recipe),
        measure_(request.measure),
        control_(&control) {}

  AttemptResult run(const Aim& aim, Rng& rng, int number) {
    Proposal draft = generator_->draft(*recipe_, aim, rng, freshBudget(generator_->effortFor(*recipe_, aim)));
    if (!draft.level) return {.reason = std::move(draft.message)};
    Level level = std::move(*draft.level);
    kind_->editor().settle(level);
    if (anyError(kind_->validate(level))) return {.reason = "against the rules"};
    Report report{.outcome = solveLevel(level, {}, freshBudget())};
    if (!report.par()) return {.reason = report.unfinished() != nullptr ? kTooHard : "unsolvable"};
    const Optimal best{*report.solution()};
    if (std::string reason = objectionTo(level, best); !reason.empty()) return {.reason = std::move(reason)};
    if (std::string reason = vet(level, best, report); !reason.empty()) return {.reason = std::move(reason)};
    Gauge gauge(level, report);
    const auto rating = gauge.rating(measure_, freshBudget());
    if (!rating) return {.reason = kTooHard};
    if (std::string reason = unmetDemand(gauge); !reason.empty()) return {.reason = std::move(reason)};
    level.par = best.solution.cost;
    SignaturePtr signature = kind_->solver().signature(level);
    return {std::make_shared<const Candidate>(Candidate{std::move(level), best.solution, *rating,
                                                        std::move(signature), number,
                                                        measure_.empty() ? rating->grade : rating->curve})};
  }

 private:
  Budget& freshBudget(int effort = 1) {
    polls_ = effort * generator_->spec().polls;
    budget_ = Budget({kNoLimit, generator_->spec().bytes}, control_).metered(polls_);
    return budget_;
  }

  std::string objectionTo(const Level& level, const Optimal& best) {
    if (best.solution.cost == 0) return "already solved";
    if (level.par && level.par != best.solution.cost) return "not of the par that it was built for";
    for (const std::string& mechanic : recipe_->force) {
      if (!generator_->shows(level, mechanic)) return "a mechanic plays no part";
    }
    for (const std::string& mechanic : level.require) {
      const Outcome without = solveLevel(level, {.off = mechanic}, freshBudget());
      if (solutionOf(without) != nullptr) return "the mechanic can be skipped";
      if (std::holds_alternative<Unfinished>(without)) return kTooHard;
    }
    if (std::string reason = generator_->veto(level, best, *recipe_, freshBudget()); !reason.empty())
      return reason;
    for (const Part& part :
         generator_->mayLeaveIdle(*recipe_) ? std::vector<Part>() : kind_->solver().parts(level)) {
      if (const auto idle = isIdle(part, best.solution.cost, freshBudget()); idle != false)
        return idle ? "a piece or tile is idle" : kTooHard;
    }
    if (!recipe_->oneShortest) return {};
    const Count shortest = kind_->solver().survey(level, best, freshBudget()).shortest;
    if (shortest.digits != "1" && shortest.digits != "0") return "several shortest solutions";
    return shortest.exact ? "" : kTooHard;
  }

  // Dials may ask for a board that is slow to survey, and a demand for one that is fiddly.
  std::string vet(const Level& level, const Optimal& best, Report& report) {
    std::int64_t polls = generator_->spec().surveyPolls;
    if (polls == 0 || !recipe_->allowed) return {};
    Budget brief = freshBudget().metered(polls);
    const Survey survey = kind_->solver().survey(level, best, brief);
    if (!survey.isExact()) return recipe_->dials.empty() ? "slow to check" : "";
    report.survey = survey;
    const bool isFiddly = std::ranges::count(survey.problems, "fiddly", &Problem::code) > 0;
    return isFiddly && std::ranges::count(recipe_->demands, shufflingScale().metric, &Demand::metric) == 0
               ? "fiddly"
               : "";
  }

  std::string unmetDemand(Gauge& gauge) {
    for (const auto& [metric, window] : recipe_->demands) {
      const auto value = gauge.valueOn(*kind_->schema().scale(metric), freshBudget());
      if (!value) return kTooHard;
      if (!window.holds(*value))
        return fmt::format("{} too {}", metric, *value < window.least ? "low" : "high");
    }
    return {};
  }

  KindPtr kind_;
  const Generator* generator_;
  const Recipe* recipe_;
  std::string measure_;
  Control* control_;
  std::int64_t polls_ = 0;
  Budget budget_;
};

}  // namespace

AttemptResult attempt(const GenerationRequest& request, const Recipe& recipe, const Aim& aim, int number,
                      Control& control) {
  Rng rng(seedOf(request.seed, number));
  return unlessOutOfMemory([&] { return Trial(request, recipe, control).run(aim, rng, number); },
                           AttemptResult{.reason = kTooHard});
}

}  // namespace parsmith
