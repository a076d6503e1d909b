#include "core/search/move_survey.hpp"

#include <algorithm>

#include "core/search/out_of_memory.hpp"
#include "core/search/signatures.hpp"

namespace parsmith {
namespace {

bool addStrategies(const Corridor& corridor, int par, PathCounter& counter, MoveSurvey& survey,
                   Budget& budget) {
  std::vector<Facts> cheaper;
  for (int cost = par; cost <= corridor.limit; ++cost) {
    const auto signatures = findSignatures(corridor, cost, cheaper, budget);
    if (!signatures) return false;
    for (const Facts& signature : *signatures) {
      // No solution this cheap has fewer of these facts, so all that keep to them have them all.
      auto paths = counter.cheapest(signature, cost, budget);
      if (!paths) return false;
      survey.strategies.push_back({signature, cost, std::move(*paths)});
      cheaper.push_back(signature);
    }
  }
  return true;
}

// Cheapest first, and among equals the one with the most solutions.
bool comesBefore(const MoveStrategy& a, const MoveStrategy& b) {
  if (a.cost != b.cost) return a.cost < b.cost;
  const std::string& countA = a.paths.count.digits;
  const std::string& countB = b.paths.count.digits;
  return countA.size() != countB.size() ? countA.size() > countB.size() : countA > countB;
}

// Each step leaves the survey true, if the next should fail.
void fillSurvey(const CorridorMaker& makeCorridor, int par, int slack, Budget& budget, MoveSurvey& survey) {
  const auto corridor = makeCorridor(par + slack);
  if (!corridor) return;
  const bool wholeCorridor = corridor->limit == par + slack;

  const std::size_t held = corridor->bytes() + PathCounter::bytesFor(*corridor);
  if (!budget.allows(held)) return;
  Budget rest = budget.without(held);
  PathCounter counter(*corridor);
  const auto shortest = counter.cheapest(~Facts(), par, budget);
  if (!shortest) return;
  survey.shortest = shortest->count;
  survey.solutions = {shortest->count.digits, false};
  survey.bits = shortest->bits;

  const auto solutions = countSolutions(*corridor, budget);
  if (!solutions) return;
  survey.solutions = solutions->toCount(wholeCorridor);

  survey.complete = addStrategies(*corridor, par, counter, survey, rest) && wholeCorridor;
}

}  // namespace

std::optional<double> bitsAtPar(const MoveSearch& search, int par, Budget& budget) {
  const auto corridor = search.corridor(par, par, budget);
  if (!corridor || !budget.allows(corridor->bytes() + PathCounter::bytesFor(*corridor))) return std::nullopt;
  const auto shortest = PathCounter(*corridor).cheapest(~Facts(), par, budget);
  return shortest ? std::optional(shortest->bits) : std::nullopt;
}

MoveSurvey surveyMoves(const MoveSearch& search, int par, int slack, Budget& budget) {
  return surveyMoves([&](int limit) { return search.corridor(par, limit, budget); }, par, slack, budget);
}

MoveSurvey surveyMoves(const CorridorMaker& makeCorridor, int par, int slack, Budget& budget) {
  MoveSurvey survey;
  const auto fill = [&](int reach) {
    return fitsInMemory([&] { fillSurvey(makeCorridor, par, reach, budget, survey); });
  };
  // The shortest solutions alone take far less memory.
  if (!fill(slack) && !survey.bits) {
    fill(0);
    survey.solutions.exact = survey.complete = false;
  }
  std::ranges::stable_sort(survey.strategies, comesBefore);
  return survey;
}

}  // namespace parsmith
