#pragma once

#include "core/analysis/generate/attempt.hpp"
#include "core/analysis/generate/plan.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {

// The first level in the window that a seed gives, solved and with its intent proven.
inline Candidate provenDraft(const std::string& kind, const Recipe& recipe, Window window, int seed = 0) {
  const GenerationRequest request{
      .kind = findKind(kind), .seed = std::to_string(seed), .recipe = recipe, .window = window};
  REQUIRE(faultIn(request) == "");
  Control control;
  CandidatePtr found;
  for (int number = 1; number <= 40 && !(found && window.holds(found->rating.grade)); ++number) {
    const AttemptResult result = attempt(request, recipe, aimsOf(request).front(), number, control);
    for (const char* fault : {"against the rules", "unsolvable", "the mechanic can be skipped"})
      CHECK(result.reason != fault);
    found = result.candidate;
  }
  REQUIRE(found != nullptr);
  REQUIRE(window.holds(found->rating.grade));
  return *found;
}

}  // namespace parsmith::test
