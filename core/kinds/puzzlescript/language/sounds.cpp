#include <fmt/core.h>

#include <span>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/language/rule_syntax.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::array kGameEvents{"titlescreen", "startgame", "cancel",   "endgame",     "startlevel",
                                 "undo",        "restart",   "endlevel", "showmessage", "closemessage"};
constexpr std::array kObjectEvents{"move", "cantmove", "create", "destroy", "action"};
constexpr std::array kSoundDirections{"up", "down", "left", "right", "horizontal", "vertical", "orthogonal"};

std::string faultOfSeed(std::span<const std::string> words) {
  if (words.empty()) return "A sound's number is missing at the end of this line.";
  if (words.front().find_first_not_of("0123456789") != std::string::npos)
    return fmt::format("{} stands where a sound's number should.", quote(words.front()));
  return words.size() > 1 ? fmt::format("Nothing may follow a sound's number, but {} does.", quote(words[1]))
                          : "";
}

// Empty if there is none.
std::string faultOfSound(std::span<const std::string> words, const Game& game) {
  if (contains(kGameEvents, words[0]) || isSoundCommand(words[0])) return faultOfSeed(words.subspan(1));
  const Meaning* subject = game.find(words[0]);
  if (subject == nullptr)
    return fmt::format("{} is neither an object nor an event with a sound.", quote(words[0]));
  if (subject->sort == Meaning::Sort::Aggregate)
    return fmt::format("{} was made with \"and\", so it cannot have a sound.", quote(words[0]));
  if (words.size() < 2 || !contains(kObjectEvents, words[1]))
    return "After an object, a sound needs move, cantmove, create, destroy or action.";
  std::size_t at = 2;
  while (words[1].ends_with("move") && at < words.size() && contains(kSoundDirections, words[at])) ++at;
  return faultOfSeed(words.subspan(at));
}

}  // namespace

void checkSounds(const Lines& lines, const Game& game, Faults& faults) {
  for (const Line& line : lines) {
    if (line.code.empty()) continue;
    std::string fault = faultOfSound(splitWords(folded(line.code)), game);
    if (fault.empty()) continue;
    if (nameLength(line.code) == 0) {
      faults.warn(line.number, std::move(fault));
    } else {
      faults.tolerate(line.number, std::move(fault));
    }
  }
}

}  // namespace parsmith::puzzlescript
