#include "core/kinds/puzzlescript/language/rule_syntax.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

constexpr std::array<std::string_view, 20> kQualifierWords{
    "up",         "down",       "left",     "right",    "action",
    "",           "stationary", "no",       "random",   "randomdir",
    ">",          "<",          "^",        "v",        "moving",
    "orthogonal", "horizontal", "vertical", "parallel", "perpendicular"};

std::optional<Qualifier> qualifierCalled(std::string_view word) {
  const auto found = std::ranges::find(kQualifierWords, word);
  if (found == kQualifierWords.end()) return std::nullopt;
  return static_cast<Qualifier>(found - kQualifierWords.begin());
}

std::optional<Command> commandCalled(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, Command>, 6> kCommands{{{"cancel", Cancel},
                                                                           {"restart", Restart},
                                                                           {"win", Win},
                                                                           {"again", Again},
                                                                           {"checkpoint", Checkpoint},
                                                                           {"message", Show}}};
  for (const auto& [name, command] : kCommands) {
    if (name == word) return command;
  }
  return isSoundCommand(word) ? std::optional(Show) : std::nullopt;
}

std::vector<Way> directionsCalled(std::string_view word) {
  if (word == "horizontal") return {Way::Left, Way::Right};
  if (word == "vertical") return {Way::Up, Way::Down};
  if (word == "orthogonal") return {Way::Up, Way::Down, Way::Left, Way::Right};
  const auto qualifier = qualifierCalled(word);
  if (qualifier && *qualifier <= Qualifier::Right) return {static_cast<Way>(*qualifier)};
  return {};
}

bool undoes(const Term& removal, const Term& addition) {
  return removal.qualifier == Qualifier::No && addition.qualifier != Qualifier::No &&
         addition.qualifier != Qualifier::Random && addition.meaning->sort == Meaning::Sort::Single &&
         contains(removal.meaning->objects, addition.meaning->objects.front());
}

// Each step returns false once it has found an error.
class RuleParser {
 public:
  RuleParser(const Line& line, const Game& game, Faults& faults)
      : game_(&game), faults_(&faults), rule_{.line = line.number} {
    const bool plus = line.code.starts_with('+');
    rule_.joined = plus;
    words_ = splitWords(std::string_view(line.code).substr(plus ? 1 : 0), {"[", "]", "|", "->"});
  }

  std::optional<RuleSyntax> parse() {
    constexpr std::size_t kMostWords = 2000;
    if (words_.size() > kMostWords) {
      refuse(fmt::format("This rule has more than {} words and signs, which is the most that Parsmith runs.",
                         kMostWords));
      return std::nullopt;
    }
    if (!contains(words_, "->")) {
      refuse("A rule needs an arrow, ->, between what it looks for and what it does.");
      return std::nullopt;
    }
    while (at_ < words_.size() && words_[at_] != "[") {
      if (!readPrefix(words_[at_++])) return std::nullopt;
    }
    while (at_ < words_.size()) {
      const std::string& word = words_[at_++];
      if (!(open_ ? readInside(word) : readOutside(word))) return std::nullopt;
    }
    if (open_ && rule_.right.size() > rule_.left.size()) {
      refuse("The last bracket of this rule is never closed.");
      return std::nullopt;
    }
    if (open_) side().pop_back();
    if (rule_.directions.empty()) rule_.directions = directionsCalled("orthogonal");
    return checkShape() ? std::optional(std::move(rule_)) : std::nullopt;
  }

 private:
  bool refuse(std::string message) {
    faults_->refuse(rule_.line, std::move(message));
    return false;
  }
  bool warn(std::string message) {
    faults_->warn(rule_.line, std::move(message));
    return true;
  }
  Side& side() { return pastArrow_ ? rule_.right : rule_.left; }

  bool readPrefix(const std::string& word) {
    const std::string key = folded(word);
    if (const std::vector<Way> ways = directionsCalled(key); !ways.empty()) {
      for (const Way way : ways) addOnce(rule_.directions, way);
    } else if (key == "late" || key == "rigid") {
      (key == "late" ? rule_.late : rule_.rigid) = true;
      if (rule_.late && rule_.rigid)
        return refuse("A late rule cannot be rigid, since nothing moves after it.");
    } else if (key == "random") {
      rule_.random = true;
      if (rule_.joined) return refuse("Only the first rule of a group can be marked random.");
    } else if (key == "+") {
      return refuse("A rule takes one +, at the very start of its line.");
    } else {
      return refuse(fmt::format(
          "{} cannot stand before a rule's first bracket. Only directions, late, rigid and random can.",
          quote(word)));
    }
    return true;
  }

  bool readOutside(const std::string& word) {
    const std::string key = folded(word);
    if (key == "[") {
      side().emplace_back(1);
      open_ = true;
    } else if (key == "->") {
      if (std::exchange(pastArrow_, true)) return refuse("A rule has only one arrow.");
    } else if (const auto command = commandCalled(key); command && game_->find(key) == nullptr) {
      return readCommand(key, *command);
    } else if (key == "]" || key == "|" || key == "..." || qualifierCalled(key) ||
               game_->find(key) != nullptr) {
      return warn(fmt::format("{} stands outside the brackets, and is ignored.", quote(word)));
    } else {
      return refuse(fmt::format("{} is neither a command nor a name in this game.", quote(word)));
    }
    return true;
  }

  bool readCommand(const std::string& key, Command command) {
    if (!pastArrow_) return refuse(fmt::format("The command {} belongs after the arrow.", key));
    rule_.commands |= command;
    if (command > Again && key != "message") rule_.otherCommands.push_back(key);
    if (key == "message") {
      rule_.message = joined({words_.begin() + static_cast<std::ptrdiff_t>(at_), words_.end()}, " ");
      at_ = words_.size();
    }
    return true;
  }

  bool readInside(const std::string& word) {
    const std::string key = folded(word);
    if (key == "[") return refuse("A bracket opens before the last one has closed.");
    if (key == "->") return readArrowInside();
    if (key == "|" || key == "]") {
      if (qualifier_)
        return refuse(fmt::format("{} needs the name of an object after it.", quote(wordOf(*qualifier_))));
      open_ = key == "|";
      if (open_) side().back().emplace_back();
      return true;
    }
    if (const auto qualifier = qualifierCalled(key)) {
      if (qualifier_)
        return refuse(fmt::format("{} follows {}, but a name takes one such word.", quote(word),
                                  quote(wordOf(*qualifier_))));
      qualifier_ = qualifier;
      return true;
    }
    CellSyntax& cell = side().back().back();
    if (key == "..." || cell.ellipsis) {
      if (cell.ellipsis || qualifier_ || !cell.terms.empty())
        return refuse("An ellipsis must have its cell to itself.");
      cell.ellipsis = true;
      return true;
    }
    if (const Meaning* meaning = game_->find(key)) return addTerm(cell, *meaning);
    if (const auto command = commandCalled(key))
      return warn(fmt::format("The command {} belongs after the last bracket.", key)) &&
             readCommand(key, *command);
    return refuse(fmt::format("{} is not defined in OBJECTS or the LEGEND.", quote(word)));
  }

  bool readArrowInside() {
    const auto& cells = side().back();
    if (cells.size() > 1 || !cells.front().terms.empty() || qualifier_)
      return refuse("The arrow is inside a bracket. A ] is missing before it.");
    side().pop_back();
    open_ = false;
    return warn("The [ before the arrow opens nothing, and is ignored.") && readOutside("->");
  }

  bool addTerm(CellSyntax& cell, const Meaning& meaning) {
    const Qualifier qualifier = std::exchange(qualifier_, std::nullopt).value_or(Qualifier::None);
    const Term term{qualifier, &meaning};
    for (const Term& other : cell.terms) {
      if (other.meaning == &meaning && (qualifier != Qualifier::No || other.qualifier != Qualifier::No))
        return refuse(fmt::format("{} is named twice in one cell.", quote(meaning.name)));
      if (pastArrow_ && (undoes(term, other) || undoes(other, term)))
        faults_->tolerate(rule_.line,
                          fmt::format("After the arrow, {} and {} in one cell both add and remove an object.",
                                      quote(other.meaning->name), quote(meaning.name)));
    }
    if (qualifier == Qualifier::No && meaning.sort == Meaning::Sort::Aggregate)
      return refuse(
          fmt::format("{} was made with \"and\", so \"no\" cannot go before it.", quote(meaning.name)));
    if (qualifier == Qualifier::Random && !pastArrow_)
      return refuse("\"random\" can go before a name only after the arrow.");
    cell.terms.push_back(term);
    return true;
  }

  bool checkShape() {
    if (rule_.left.empty()) return refuse("A rule needs a bracket before its arrow.");
    for (const auto& cells : rule_.left) {
      if (cells.front().ellipsis || cells.back().ellipsis)
        return refuse("An ellipsis needs a cell on each side of it.");
      if (std::ranges::count(cells, true, &CellSyntax::ellipsis) > 2)
        return refuse("A bracket can have at most two ellipses.");
    }
    if (rule_.right.empty())
      return rule_.commands != 0 || warn("This rule has nothing after its arrow, so it does nothing.");
    if (rule_.right.size() != rule_.left.size()) {
      return refuse(fmt::format("The rule has {} before its arrow and {} after it. They must match.",
                                counted(sizeOf(rule_.left), "bracket"), rule_.right.size()));
    }
    for (std::size_t i = 0; i < rule_.left.size(); ++i) {
      if (rule_.left[i].size() != rule_.right[i].size()) {
        return refuse(fmt::format("A bracket has {} before the arrow and {} after it. They must match.",
                                  counted(sizeOf(rule_.left[i]), "cell"), rule_.right[i].size()));
      }
      if (!std::ranges::equal(rule_.left[i], rule_.right[i], {}, &CellSyntax::ellipsis,
                              &CellSyntax::ellipsis))
        return refuse("An ellipsis must stand in the same place on both sides of the arrow.");
    }
    return true;
  }

  const Game* game_;
  Faults* faults_;
  RuleSyntax rule_;
  std::vector<std::string> words_;
  std::size_t at_ = 0;
  bool pastArrow_ = false;
  bool open_ = false;
  std::optional<Qualifier> qualifier_;
};

}  // namespace

std::string_view wordOf(Qualifier qualifier) { return kQualifierWords[static_cast<int>(qualifier)]; }

bool isKeyword(std::string_view word) {
  constexpr std::array kOthers{
      "late",  "rigid",         "and",     "or",   "all",     "any",    "some",   "on",
      "in",    "startloop",     "endloop", "move", "objects", "legend", "sounds", "collisionlayers",
      "rules", "winconditions", "levels"};
  return qualifierCalled(word) || commandCalled(word) || contains(kOthers, word);
}

bool isSoundCommand(std::string_view word) {
  return word == "sfx10" || (word.size() == 4 && word.starts_with("sfx") && word[3] >= '0' && word[3] <= '9');
}

std::optional<RuleSyntax> parseRule(const Line& line, const Game& game, Faults& faults) {
  if (line.interrupted) {
    faults.refuse(line.number,
                  "A comment ends a rule, so it cannot stand inside one. Move it to the end of the line.");
    return std::nullopt;
  }
  return RuleParser(line, game, faults).parse();
}

}  // namespace parsmith::puzzlescript
