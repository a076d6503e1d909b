#include "core/kinds/puzzlescript/editing/rule_picture.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith::puzzlescript {
namespace {

// By Modifier.
constexpr std::array kQualifierOfModifier{
    Qualifier::None,     Qualifier::Forward,       Qualifier::Back,
    Qualifier::ToLeft,   Qualifier::ToRight,       Qualifier::Up,
    Qualifier::Down,     Qualifier::Left,          Qualifier::Right,
    Qualifier::Action,   Qualifier::Moving,        Qualifier::Stationary,
    Qualifier::No,       Qualifier::Horizontal,    Qualifier::Vertical,
    Qualifier::Parallel, Qualifier::Perpendicular, Qualifier::Orthogonal};

std::optional<std::vector<PictureRow>> rowsOf(const Side& side) {
  std::vector<PictureRow> rows;
  for (const auto& cells : side) {
    PictureRow& row = rows.emplace_back();
    for (const CellSyntax& cell : cells) {
      row.push_back({.gap = cell.ellipsis});
      for (const Term& term : cell.terms) {
        const auto known = std::ranges::find(kQualifierOfModifier, term.qualifier);
        if (known == kQualifierOfModifier.end()) return std::nullopt;
        row.back().things.push_back(
            {term.meaning->name, static_cast<Modifier>(known - kQualifierOfModifier.begin())});
      }
    }
  }
  return rows;
}

void addWords(Names& words, const std::vector<PictureRow>& rows) {
  for (const PictureRow& row : rows) {
    for (const PictureCell& cell : row) {
      words.emplace_back(&cell == &row.front() ? "[" : "|");
      if (cell.gap) words.emplace_back("...");
      for (const RuleThing& thing : cell.things) {
        if (thing.modifier != Modifier::None)
          words.emplace_back(wordOf(kQualifierOfModifier[static_cast<int>(thing.modifier)]));
        words.push_back(thing.name);
      }
    }
    words.emplace_back("]");
  }
}

}  // namespace

std::optional<RulePicture> pictureOf(const RuleSyntax& rule) {
  const auto before = rowsOf(rule.left);
  const auto after = rowsOf(rule.right);
  if (rule.random || rule.rigid || !before || !after) return std::nullopt;
  RulePicture picture{.before = *before,
                      .after = *after,
                      .late = rule.late,
                      .joined = rule.joined,
                      .again = (rule.commands & Again) != 0,
                      .cancel = (rule.commands & Cancel) != 0,
                      .win = (rule.commands & Win) != 0,
                      .restart = (rule.commands & Restart) != 0};
  // The order is that in which they are tried, so all four in another order are kept as they are.
  if (rule.directions != std::vector{Way::Up, Way::Down, Way::Left, Way::Right}) {
    for (const Way way : rule.directions)
      picture.directions.push_back(*directionNamed(kWayNames[static_cast<int>(way)]));
  }
  Names others = rule.otherCommands;
  if (rule.message) others.emplace_back(trimmed("message " + *rule.message));
  picture.otherCommands = joined(others, " ");
  return picture;
}

std::string textOf(const RulePicture& picture) {
  Names words;
  const auto addIf = [&](bool wanted, std::string_view word) {
    if (wanted) words.emplace_back(word);
  };
  addIf(picture.joined, "+");
  addIf(picture.late, "late");
  if (picture.directions == std::vector{Direction::Left, Direction::Right}) {
    words.emplace_back("horizontal");
  } else if (picture.directions == std::vector{Direction::Up, Direction::Down}) {
    words.emplace_back("vertical");
  } else {
    for (const Direction way : picture.directions) words.emplace_back(nameOf(way));
  }
  addWords(words, picture.before);
  words.emplace_back("->");
  addWords(words, picture.after);
  addIf(picture.again, "again");
  addIf(picture.cancel, "cancel");
  addIf(picture.win, "win");
  addIf(picture.restart, "restart");
  addIf(!picture.otherCommands.empty(), picture.otherCommands);
  return joined(words, " ");
}

}  // namespace parsmith::puzzlescript
