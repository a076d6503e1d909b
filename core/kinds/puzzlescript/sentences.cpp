#include "core/kinds/puzzlescript/sentences.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/schema_checks.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::size_t kMostTold = 4;

// Its place is given only where the board has another that would be called the same.
std::string pieceName(const Fact& fact, const Game& game, const Board& start) {
  const auto alike =
      std::ranges::count_if(start.cells, [&](const Ids& cell) { return contains(cell, fact.object); });
  return "the " + game.objects[fact.object].name +
         (alike > 1 ? " at " + placeName(start.pointOf(fact.cell)) : "");
}

std::string clauseOf(const Fact& fact, const Game& game, const Board& start) {
  const std::string piece = pieceName(fact, game, start);
  switch (fact.sort) {
    case Fact::Sort::Ends: return fmt::format("takes {} to {}", piece, placeName(start.pointOf(fact.detail)));
    case Fact::Sort::Leaves: return fmt::format("moves {} {}", piece, kWayNames[fact.detail]);
    case Fact::Sort::Changes: return fmt::format("turns {} into {}", piece, game.objects[fact.detail].name);
    case Fact::Sort::Goes:
    case Fact::Sort::Fires: break;
  }
  return fmt::format("removes {} by pressing {}", piece, kWayNames[fact.detail]);
}

std::vector<Fact> factsIn(const Facts& bits, const std::vector<Fact>& facts) {
  std::vector<Fact> chosen;
  for (std::size_t i = 0; i < facts.size(); ++i) {
    if (bits[i]) chosen.push_back(facts[i]);
  }
  std::ranges::sort(chosen);
  return chosen;
}

}  // namespace

std::string ruleName(const WrittenRule& rule) {
  if (!rule.name.empty()) return rule.name;
  if (rule.subjects.empty()) return fmt::format("the rule on line {}", rule.line);
  const Names first(rule.subjects.begin(), rule.subjects.begin() + std::min(3, sizeOf(rule.subjects)));
  return fmt::format("the {} rule (line {})", joined(first, "/"), rule.line);
}

std::string sentenceOf(const Facts& signature, const Facts& shared, const std::vector<Fact>& facts,
                       const Game& game, const Board& start) {
  std::vector<Fact> told = factsIn(signature & ~shared, facts);
  if (signature.count() <= kMostTold || told.empty()) told = factsIn(signature, facts);
  // An unnamed rule says less than a piece does.
  const auto isDull = [&](const Fact& fact) {
    return fact.sort == Fact::Sort::Fires && game.written[fact.object].name.empty();
  };
  if ((signature & ~shared).none()) {
    std::ranges::stable_partition(told, std::not_fn(isDull));
    told.resize(std::min(told.size(), kMostTold));
  }
  Names rules;
  Names clauses;
  for (const Fact& fact : told) {
    if (fact.sort == Fact::Sort::Fires) {
      addOnce(rules, ruleName(game.written[fact.object]));
    } else {
      clauses.push_back(clauseOf(fact, game, start));
    }
  }
  if (!rules.empty()) clauses.insert(clauses.begin(), "uses " + listed(rules));
  if (clauses.empty()) return "Wins by moving alone, with no rule";
  return capitalised(joined(clauses, "; ")) + (told.size() < signature.count() ? ", among other things" : "");
}

}  // namespace parsmith::puzzlescript
