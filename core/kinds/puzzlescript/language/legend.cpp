#include <fmt/core.h>

#include <bitset>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

// `words` are those after the "=".
std::optional<std::string> faultOfJoins(const std::vector<std::string>& words) {
  for (std::size_t i = 1; i < words.size(); i += 2) {
    const std::string join = folded(words[i]);
    if (join != "and" && join != "or")
      return fmt::format("{} stands where \"and\" or \"or\" should.", quote(words[i]));
    if (join != folded(words[1])) return "One line of the legend cannot mix \"and\" with \"or\".";
  }
  if (words.size() % 2 == 0) return "A name is missing at the end of this line.";
  return std::nullopt;
}

Result<Meaning> meaningOf(const std::string& name, const std::vector<std::string>& words, const Game& game) {
  using Sort = Meaning::Sort;
  if (auto fault = faultOfJoins(words)) return fail({std::move(*fault)});
  Meaning meaning{.name = name};
  if (words.size() > 1) meaning.sort = folded(words[1]) == "or" ? Sort::Property : Sort::Aggregate;
  std::bitset<kMostObjects> included;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (folded(words[i]) == folded(name))
      return fail({fmt::format("{} cannot be made of itself.", quote(name))});
    const Meaning* part = game.find(folded(words[i]));
    if (part == nullptr) return fail({fmt::format("{} is not defined above this line.", quote(words[i]))});
    if (words.size() == 1) meaning.sort = part->sort;
    if (part->sort != Sort::Single && part->sort != meaning.sort) {
      const bool property = part->sort == Sort::Property;
      return fail({fmt::format("{} was made with \"{}\", so it cannot be joined with \"{}\".",
                               quote(words[i]), property ? "or" : "and", property ? "and" : "or")});
    }
    for (const int object : part->objects) {
      if (!included[object]) meaning.objects.push_back(object);
      included[object] = true;
    }
  }
  return meaning;
}

}  // namespace

void define(Meaning meaning, Game& game, Faults& faults) {
  const auto [entry, isNew] = game.names.try_emplace(folded(meaning.name), meaning);
  if (isNew) return;
  Meaning& first = entry->second;
  const std::string message =
      fmt::format("The name {} is already used, on line {}.", quote(meaning.name), first.line);
  const bool same = first.sort == meaning.sort && first.objects == meaning.objects;
  // PuzzleScript prefers one object to several, and otherwise the first. Other cases differ by where it is
  // used.
  const bool settled = (first.sort == Meaning::Sort::Single && meaning.sort != Meaning::Sort::Property) ||
                       (first.sort == Meaning::Sort::Aggregate && meaning.sort == Meaning::Sort::Single);
  if (!same && !settled) return faults.refuse(meaning.line, message);
  faults.tolerate(meaning.line, message);
  if (first.sort != Meaning::Sort::Single) first = std::move(meaning);
}

void readLegend(const Lines& lines, Game& game, Faults& faults) {
  std::size_t mentions = 0;
  for (const Line& line : lines) {
    if (line.code.empty()) continue;
    // The name itself may be "=".
    const std::size_t sign = line.code.find('=', 1);
    const std::vector<std::string> names = splitWords(std::string_view(line.code).substr(0, sign));
    if (sign == std::string::npos || names.size() != 1) {
      faults.refuse(line.number, "A line of the legend reads \"A = B\", \"A = B or C\" or \"A = B and C\".");
      continue;
    }
    auto meaning = meaningOf(names.front(), splitWords(line.code.substr(sign + 1)), game);
    if (!meaning) {
      faults.refuse(line.number, meaning.error().message);
      continue;
    }
    mentions += meaning->objects.size();
    if (mentions > kMostMentions)
      return faults.refuse(line.number, "The legend is too large for Parsmith to run.");
    meaning->line = line.number;
    define(std::move(*meaning), game, faults);
  }
}

}  // namespace parsmith::puzzlescript
