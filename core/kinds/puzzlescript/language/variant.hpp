#pragma once

#include <compare>
#include <vector>

#include "core/kinds/puzzlescript/language/rule_syntax.hpp"

// One of the rules that a written rule stands for.
namespace parsmith::puzzlescript {

// One object, or a property that has not been split into its members.
struct Mention {
  Qualifier qualifier = Qualifier::None;
  int object = -1;
  const Meaning* property = nullptr;

  bool names(const Mention& other) const { return object == other.object && property == other.property; }
  friend auto operator<=>(const Mention&, const Mention&) = default;
};

struct VariantCell {
  std::vector<Mention> left;
  std::vector<Mention> right;
  bool ellipsis = false;
  // It is the first of its bracket.
  bool opens = false;

  friend auto operator<=>(const VariantCell&, const VariantCell&) = default;
};

struct Variant {
  Way direction = Way::Down;
  std::vector<VariantCell> cells;

  friend auto operator<=>(const Variant&, const Variant&) = default;
};

// What the rules that are still to be expanded may use.
struct Allowance {
  long long rules = kMostRules;
  long long mentions = kMostMentions;

  bool isSpent() const { return rules < 0 || mentions < 0; }
};

// In the order in which they are tried. Their qualifiers go no further than RandomWay.
Result<std::vector<Variant>> variantsOf(const RuleSyntax& rule, const Game& game, Allowance& allowance);

// The tests and writes of each variant that can match.
std::vector<Rule> compileVariants(const RuleSyntax& rule, const std::vector<Variant>& variants,
                                  const Game& game, Faults& faults);

}  // namespace parsmith::puzzlescript
