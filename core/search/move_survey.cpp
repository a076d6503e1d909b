#include "core/search/move_survey.hpp"

#include <algorithm>
#include <span>

#include "core/search/out_of_memory.hpp"
#include "core/search/signatures.hpp"

namespace parsmith {
namespace {

bool addStrategies(const Corridor& corridor, int par, PathCounter& counter, MoveSurvey& survey,
                   Budget& budget) {
  const auto unavoidable = findUnavoidable(corridor, budget);
  if (!unavoidable) return false;
  std::vector<Facts> cheaper;
  for (int cost = par; cost <= corridor.limit; ++cost) {
    const auto signatures = findSignatures(corridor, *unavoidable, cost, cheaper, budget);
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

// A move takes no decision if every legal one either keeps to par, or leads where fewer moves would have: a
// step back or aside. Those lie within two of par, so the corridor must reach that far.
int fewestShuffles(const Corridor& corridor, int par) {
  std::vector<int> depths(corridor.nodes.size(), -1);
  std::vector<int> shuffles(corridor.nodes.size(), par);
  depths[0] = shuffles[0] = 0;
  int fewest = par;
  for (std::size_t at = 0; at < corridor.nodes.size(); ++at) {
    const Corridor::Node& node = corridor.nodes[at];
    const auto edges = std::span(corridor.edges).subspan(node.firstEdge, node.lastEdge - node.firstEdge);
    int harmless = 0;
    for (const Corridor::Edge& edge : edges) {
      if (depths[edge.to] < 0) depths[edge.to] = depths[at] + 1;
      harmless += corridor.nodes[edge.to].toWin < node.toWin || depths[edge.to] <= depths[at] ? 1 : 0;
    }
    if (depths[at] + node.toWin != par) continue;
    if (node.toWin == 0) fewest = std::min(fewest, shuffles[at]);
    for (const Corridor::Edge& edge : edges) {
      if (corridor.nodes[edge.to].toWin < node.toWin)
        shuffles[edge.to] = std::min(shuffles[edge.to], shuffles[at] + (harmless == node.choices ? 1 : 0));
    }
  }
  return fewest;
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
  if (corridor->limit >= par + 2) survey.shuffles = fewestShuffles(*corridor, par);

  const auto solutions = countSolutions(*corridor, budget);
  if (!solutions) return;
  survey.solutions = solutions->toCount(wholeCorridor);

  if (!corridor->lostFacts) {
    survey.complete = addStrategies(*corridor, par, counter, survey, rest) && wholeCorridor;
  } else if (slack > 0) {
    // The cheapest solutions have fewer facts between them.
    MoveSurvey cheapest;
    fillSurvey(makeCorridor, par, 0, rest, cheapest);
    survey.strategies = std::move(cheapest.strategies);
  }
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
