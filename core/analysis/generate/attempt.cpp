#include "core/analysis/generate/attempt.hpp"

#include <algorithm>

#include "core/base/hash.hpp"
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
  Trial(const GenerationRequest& request, Control& control)
      : kind_(request.kind),
        generator_(request.kind->generator()),
        recipe_(&request.recipe),
        control_(&control) {}

  AttemptResult run(const Aim& aim, Rng& rng, int number) {
    Proposal draft = generator_->draft(*recipe_, aim, rng, freshBudget());
    if (!draft.level) return {.reason = std::move(draft.message)};
    Level level = std::move(*draft.level);
    kind_->editor().settle(level);
    if (anyError(kind_->validate(level))) return {.reason = "against the rules"};
    Report report{.outcome = solveLevel(level, {}, freshBudget())};
    if (!report.par()) return {.reason = report.unfinished() != nullptr ? kTooHard : "unsolvable"};
    const Optimal best{*report.solution()};
    if (std::string reason = objectionTo(level, best); !reason.empty()) return {.reason = std::move(reason)};
    const auto rating = rate(level, report, freshBudget());
    if (!rating) return {.reason = kTooHard};
    level.par = best.solution.cost;
    SignaturePtr signature = kind_->solver().signature(level);
    return {std::make_shared<const Candidate>(
        Candidate{std::move(level), best.solution, *rating, std::move(signature), number})};
  }

 private:
  Budget& freshBudget() {
    polls_ = generator_->spec().polls;
    budget_ = Budget({kNoLimit, generator_->spec().bytes}, control_).metered(polls_);
    return budget_;
  }

  std::string objectionTo(const Level& level, const Optimal& best) {
    if (best.solution.cost == 0) return "already solved";
    if (level.par && level.par != best.solution.cost) return "not of the par that it was built for";
    if (!recipe_->force.empty() && level.require.empty()) return "the mechanic can be skipped";
    for (const std::string& mechanic : level.require) {
      const Outcome without = solveLevel(level, {.off = mechanic}, freshBudget());
      if (solutionOf(without) != nullptr) return "the mechanic can be skipped";
      if (std::holds_alternative<Unfinished>(without)) return kTooHard;
    }
    if (std::string reason = generator_->veto(level, best, *recipe_, freshBudget()); !reason.empty())
      return reason;
    if (!recipe_->oneShortest) return {};
    const Count shortest = kind_->solver().survey(level, best, freshBudget()).shortest;
    if (shortest.digits != "1" && shortest.digits != "0") return "several shortest solutions";
    return shortest.exact ? "" : kTooHard;
  }

  KindPtr kind_;
  const Generator* generator_;
  const Recipe* recipe_;
  Control* control_;
  std::int64_t polls_ = 0;
  Budget budget_;
};

}  // namespace

AttemptResult attempt(const GenerationRequest& request, const Aim& aim, int number, Control& control) {
  Rng rng(seedOf(request.seed, number));
  return unlessOutOfMemory([&] { return Trial(request, control).run(aim, rng, number); },
                           AttemptResult{.reason = kTooHard});
}

}  // namespace parsmith
