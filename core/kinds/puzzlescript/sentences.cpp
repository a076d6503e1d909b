#include "core/kinds/puzzlescript/sentences.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::size_t kMostTold = 3;

// Its place is given only where the board has another that would be called the same.
std::string pieceName(const Fact& fact, const Game& game, const Board& start) {
  const auto alike =
      std::ranges::count_if(start.cells, [&](const Ids& cell) { return contains(cell, fact.object); });
  return "the " + game.objects[fact.object].name +
         (alike > 1 ? " at " + placeName(start.pointOf(fact.cell)) : "");
}

// `does` is false for what a strategy does without.
std::string clauseOf(const Fact& fact, bool does, const Game& game, const Board& start) {
  const auto verb = [&](std::string_view plain) {
    return does ? fmt::format("{}s", plain) : fmt::format("does not {}", plain);
  };
  const auto place = [&] { return placeName(start.pointOf(fact.detail)); };
  if (fact.sort == Fact::Sort::Fires) return verb("use") + " " + ruleName(game.written[fact.object]);
  const std::string piece = pieceName(fact, game, start);
  switch (fact.sort) {
    case Fact::Sort::Ends: return fmt::format("{} {} to {}", verb("take"), piece, place());
    case Fact::Sort::Leaves: return fmt::format("{} {} {}", verb("move"), piece, kWayNames[fact.detail]);
    case Fact::Sort::Changes:
      return fmt::format("{} {} into {}", verb("turn"), piece, game.objects[fact.detail].name);
    case Fact::Sort::Last: return fmt::format("{} {} for last", verb("leave"), piece);
    case Fact::Sort::Goes:
    case Fact::Sort::Fires: break;
  }
  return fmt::format("{} {}{}", verb("remove"), piece,
                     fact.detail == fact.cell ? " where it stands" : " once it is at " + place());
}

// The facts' numbers, the most telling first: named rules, what becomes of pieces, and then other rules.
Ids inOrderOfInterest(const std::vector<Fact>& facts, const Game& game) {
  const auto rankOf = [&](int number) {
    const Fact& fact = facts[number];
    const bool dull = fact.sort == Fact::Sort::Fires && game.written[fact.object].name.empty();
    return std::tuple(dull, fact.sort == Fact::Sort::Goes, fact);
  };
  Ids order(facts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, rankOf);
  return order;
}

// A few facts on which each other strategy differs from this one. What it does is preferred to what it does
// not.
Facts distinguishing(const Facts& signature, std::vector<Facts> others, const Ids& order) {
  std::erase(others, signature);
  Facts chosen;
  while (!others.empty()) {
    const auto worthOf = [&](int fact) {
      const auto parted =
          std::ranges::count_if(others, [&](const Facts& other) { return other[fact] != signature[fact]; });
      return std::pair(parted > 0 && signature[fact], parted);
    };
    const int best = std::ranges::max(order, {}, worthOf);
    chosen.set(best);
    std::erase_if(others, [&](const Facts& other) { return other[best] != signature[best]; });
  }
  return chosen;
}

}  // namespace

std::string ruleName(const WrittenRule& rule) {
  if (!rule.name.empty()) return rule.name;
  if (rule.subjects.empty()) return fmt::format("the rule on line {}", rule.line);
  const Names first(rule.subjects.begin(), rule.subjects.begin() + std::min(3, sizeOf(rule.subjects)));
  return fmt::format("the {} rule (line {})", joined(first, "/"), rule.line);
}

std::string sentenceOf(const Facts& signature, const std::vector<Facts>& all, const std::vector<Fact>& facts,
                       const Game& game, const Board& start) {
  const Ids order = inOrderOfInterest(facts, game);
  Facts told = distinguishing(signature, all, order);
  Facts shared = signature;
  for (const Facts& other : all) shared &= other;
  for (const Facts& more : {signature & ~shared, signature}) {
    for (const int fact : order) told[fact] = told[fact] || (more[fact] && told.count() < kMostTold);
  }
  Names rules;
  Names clauses;
  Names avoided;
  for (const int number : order) {
    const Fact& fact = facts[number];
    if (!told[number]) continue;
    if (signature[number] && fact.sort == Fact::Sort::Fires) {
      addOnce(rules, ruleName(game.written[fact.object]));
    } else {
      (signature[number] ? clauses : avoided).push_back(clauseOf(fact, signature[number], game, start));
    }
  }
  if (!rules.empty()) clauses.insert(clauses.begin(), "uses " + listed(rules));
  if (clauses.empty()) clauses.emplace_back("wins by moving alone");
  if ((signature & ~told).any()) clauses.back() += ", among other things";
  append(clauses, avoided);
  return capitalised(joined(clauses, "; "));
}

}  // namespace parsmith::puzzlescript
