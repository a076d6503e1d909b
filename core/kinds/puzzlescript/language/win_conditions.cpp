#include <fmt/core.h>

#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

Result<WinCondition> winConditionOf(const std::vector<std::string>& words, const Game& game) {
  using Amount = WinCondition::Amount;
  const std::string first = folded(words[0]);
  if (first != "all" && first != "no" && first != "some" && first != "any")
    return fail({fmt::format("A win condition starts with all, some or no, not with {}.", quote(words[0]))});
  if (words.size() != 2 && (words.size() != 4 || folded(words[2]) != "on"))
    return fail({"A win condition reads like \"no Fruit\" or \"all Crate on Target\"."});
  WinCondition condition{.amount = Amount::Some};
  if (first == "all") condition.amount = Amount::All;
  if (first == "no") condition.amount = Amount::No;
  for (std::size_t i = 1; i < words.size(); i += 2) {
    const Meaning* meaning = game.find(folded(words[i]));
    if (meaning == nullptr) return fail({fmt::format("{} is not defined.", quote(words[i]))});
    (i == 1 ? condition.subject : condition.place.emplace()) = *meaning;
  }
  return condition;
}

}  // namespace

void readWinConditions(const Lines& lines, Game& game, Faults& faults) {
  constexpr std::size_t kMostConditions = 1000;
  for (const Line& line : lines) {
    if (line.code.empty()) continue;
    if (game.winConditions.size() == kMostConditions)
      return faults.refuse(line.number,
                           fmt::format("The game has more than {} win conditions.", kMostConditions));
    if (auto condition = winConditionOf(splitWords(line.code), game)) {
      condition->line = line.number;
      game.winConditions.push_back(std::move(*condition));
    } else {
      faults.refuse(line.number, condition.error().message);
    }
  }
}

}  // namespace parsmith::puzzlescript
