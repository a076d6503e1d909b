#include "tests/support/game_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/game_kind.hpp"
#include "core/kinds/puzzlescript/level_note.hpp"
#include "core/model/reshape.hpp"
#include "editor/tools/rule_tools.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::test {
namespace {

using puzzlescript::Section;

template <class... Edits>
bool isOneOf(const GameEdit& edit) {
  return (std::holds_alternative<Edits>(edit) || ...);
}

const GameDesign& designIn(const GameSource& game) { return *game.levels().front().kind->design(); }

Level randomlyChanged(Level level, Rng& rng) {
  const Schema& schema = schemaOf(level);
  const Area area = level.bounds();
  if (rng.oneIn(4)) {
    const Point corner{rng.between(-1, 1), rng.between(-1, 1)};
    level = resized(schema, level,
                    {corner.x, corner.y, std::max(2, area.width + rng.between(-1, 1)),
                     std::max(1, area.height - corner.y + rng.between(-1, 1))});
  }
  for (int i = rng.below(4); i > 0; --i) {
    const Point cell = rng.cellIn(level.bounds());
    rng.oneIn(4) ? eraseCell(level, schema.layers.front(), cell, std::nullopt)
                 : paintCell(level, schema.layers.front(), cell, rng.pick(schema.brushes).symbol);
  }
  if (rng.oneIn(3)) level.par = rng.oneIn(3) ? std::nullopt : std::optional(rng.below(99));
  if (rng.oneIn(3)) level.name = rng.pick(Names{"", "Plain", "Två ord", "= x"});
  if (const auto all = level.kind->mechanics(level); !all.empty() && rng.oneIn(2))
    level.require = rng.oneIn(4) ? Names() : Names{rng.pick(all).id};
  return level;
}

RulePicture randomlyChanged(RulePicture rule, const GameDesign& design, Rng& rng) {
  const int row = rng.below(sizeOf(rule.before));
  const editor::CellPlace place{rng.oneIn(2), row, rng.below(sizeOf(rule.before[row]))};
  const PictureCell cell = editor::cellAt(rule, place);
  switch (rng.below(9)) {
    case 0: return editor::withCellAdded(rule, row);
    case 1: return editor::withCellRemoved(rule, place);
    case 2: return editor::withGapToggled(rule, place).value_or(editor::withRowAdded(rule));
    case 3: return editor::withLate(rule, !rule.late);
    case 4: rule.directions = {rng.pick(kDirections)}; return rule;
    default: break;
  }
  if (cell.gap) return rule;
  if (cell.things.empty() || rng.oneIn(2))
    return editor::withThingToggled(rule, design, place, rng.pick(design.objects).name);
  const auto modifier = static_cast<Modifier>(rng.below(static_cast<int>(Modifier::Absent) + 1));
  return editor::withModifier(rule, design, place, rng.pick(cell.things).name, modifier);
}

GameEdit randomEntryEdit(const GameSource& game, Rng& rng) {
  const int count = sizeOf(game.entries());
  const int entry = rng.below(std::max(1, count));
  const int level = rng.below(sizeOf(game.levels()));
  switch (count == 0 ? 9 : rng.below(10)) {
    case 0: return InsertLevels{rng.below(count + 1), {game.levels()[level].kind->starter()}};
    case 1: return InsertMessage{rng.below(count + 1), "Hello (there)"};
    case 2: return CopyEntry{entry};
    case 3:
    case 4: return MoveEntry{entry, rng.below(count + 1)};
    case 5: return RemoveEntry{entry};
    case 6: return game.entries()[entry].level < 0 ? GameEdit(SetMessage{entry, "Bye"}) : RemoveEntry{entry};
    default: return SetLevel{level, randomlyChanged(game.levels()[level], rng)};
  }
}

GameEdit randomRuleEdit(const GameDesign& design, Rng& rng) {
  const int count = sizeOf(design.rules);
  const int index = rng.below(std::max(1, count));
  const PictureRow row{{.things = {{design.player, Modifier::Forward}}}, {}};
  switch (count == 0 ? 0 : rng.below(9)) {
    case 0: return AddRule{{.before = {row}, .after = {row}}};
    case 1: return NameRule{index, rng.pick(Names{"", "Hop", "two words"})};
    case 2: return MoveRule{index, rng.below(count + 1)};
    case 3: return RemoveRule{index};
    case 4: return AddMechanic{gameLanguage().starters()[rng.below(6)].text};
    default: break;
  }
  const auto& picture = design.rules[index].picture;
  return picture ? GameEdit(SetRule{index, randomlyChanged(*picture, design, rng)}) : RemoveRule{index};
}

GameEdit randomObjectEdit(const GameDesign& design, Rng& rng) {
  const ObjectDesign object = rng.pick(design.objects);
  const std::string fresh = fmt::format("Fresh{}", rng.below(1000));
  const std::string group = design.groups.empty() ? fresh : rng.pick(design.groups).name;
  SpritePixels pixels = object.pixels;
  pixels[rng.below(sizeOf(pixels))] = rng.oneIn(3) ? kClear : rng.pick(design.palette);
  switch (rng.below(10)) {
    case 0: return AddObject{fresh};
    case 1: return Rename{rng.oneIn(2) || design.groups.empty() ? object.name : group, fresh};
    case 2: return RemoveName{rng.oneIn(2) || design.groups.empty() ? object.name : group};
    case 3: return SetGroup{rng.oneIn(2) ? fresh : group, {object.name, design.objects.back().name}};
    case 4:
      return object.ground ? GameEdit(SetTitle{"A (new) title"})
                           : SetLayer{object.name, rng.between(1, sizeOf(design.layers) - 1), rng.oneIn(2)};
    case 5: return SetWin{rng.below(sizeOf(design.wins) + 1), {WinDesign::Amount::Some, object.name, ""}};
    case 6: return design.wins.empty() ? GameEdit(SetTitle{"Title"}) : RemoveWin{0};
    default: return SetSprite{object.name, pixels};
  }
}

// The names of its objects, with those of `before` as the edit has renamed them.
std::string boardInWords(const Level& level, const GameEdit* edit) {
  const puzzlescript::RuleBook& book = *puzzlescript::bookOf(*level.kind);
  const auto* rename = std::get_if<Rename>(edit);
  std::string words = fmt::format("{} wide", level.bounds().width);
  for (const puzzlescript::Ids& cell : book.boardOf(level).cells) {
    std::set<std::string> names;
    for (const int object : cell) {
      const std::string& name = book.game.objects[object].name;
      names.insert(rename != nullptr && rename->from == name ? rename->to : name);
    }
    words += "," + joined({names.begin(), names.end()}, " ");
  }
  return words;
}

// The rules that it requires, by their places, which the edit must not have changed.
std::string intentInWords(const Level& level) {
  std::string words;
  const auto& rules = level.kind->design()->rules;
  for (const std::string& id : level.require) {
    const auto rule = std::ranges::find_if(rules, [&](const RuleDesign& one) {
      return one.mechanic == id || fmt::format("rule:{}", one.line) == id;
    });
    words += fmt::format(" needs {}", rule - rules.begin());
  }
  return words;
}

std::string levelInWords(const Level& level, const GameEdit& edit, bool isOld) {
  const bool keepsPlaces = !isOneOf<MoveRule, RemoveRule, NameRule>(edit);
  return fmt::format("{} par {} {}{}", level.name, level.par.value_or(-1),
                     boardInWords(level, isOld ? &edit : nullptr), keepsPlaces ? intentInWords(level) : "");
}

Names entriesInWords(const GameSource& game, const GameEdit& edit, bool isOld) {
  Names words;
  for (const GameEntry& entry : game.entries())
    words.push_back(entry.level < 0 ? entry.message : levelInWords(game.levels()[entry.level], edit, isOld));
  return words;
}

// The edit, made on a plain list.
Names expectedEntries(const GameSource& before, const GameEdit& edit) {
  Names words = entriesInWords(before, edit, true);
  if (const auto* set = std::get_if<SetLevel>(&edit)) {
    const auto place =
        std::ranges::find(before.entries(), set->index, &GameEntry::level) - before.entries().begin();
    (place < sizeOf(words) ? words[place] : words.emplace_back()) = levelInWords(set->level, edit, true);
  } else if (const auto* added = std::get_if<InsertLevels>(&edit)) {
    words.insert(words.begin() + added->beforeEntry, levelInWords(added->levels.front(), edit, true));
  } else if (const auto* said = std::get_if<InsertMessage>(&edit)) {
    words.insert(words.begin() + said->beforeEntry, said->text);
  } else if (const auto* changed = std::get_if<SetMessage>(&edit)) {
    words[changed->entry] = changed->text;
  } else if (const auto* copy = std::get_if<CopyEntry>(&edit)) {
    std::string twin = words[copy->entry];
    if (const int level = before.entries()[copy->entry].level;
        level >= 0 && !before.levels()[level].name.empty())
      twin.insert(before.levels()[level].name.size(), " copy");
    words.insert(words.begin() + copy->entry + 1, twin);
  } else if (const auto* move = std::get_if<MoveEntry>(&edit)) {
    words.insert(words.begin() + move->beforeEntry, std::string(words[move->entry]));
    words.erase(words.begin() + move->entry + (move->beforeEntry <= move->entry ? 1 : 0));
  } else if (const auto* removed = std::get_if<RemoveEntry>(&edit)) {
    words.erase(words.begin() + removed->entry);
  }
  return words;
}

// The most lines of a section that the edit may change or take away.
int linesAllowed(const GameSource& before, const GameEdit& edit, Section section) {
  constexpr int kAny = 1'000'000;
  const auto* set = std::get_if<SetLevel>(&edit);
  if (isOneOf<Rename, RemoveName>(edit))
    return section == Section::Prelude || section == Section::Levels ? 0 : kAny;
  switch (section) {
    case Section::Prelude: return isOneOf<SetTitle>(edit) ? 1 : 0;
    case Section::Objects: return isOneOf<SetSprite>(edit) ? 2 : 0;
    case Section::Legend:
      return isOneOf<SetLayer>(edit) ? kAny
                                     : static_cast<int>(isOneOf<AddObject, AddMechanic, SetGroup>(edit));
    case Section::Layers: return isOneOf<AddObject, AddMechanic, SetGroup, SetLayer>(edit) ? 3 : 0;
    case Section::Rules:
      return isOneOf<RemoveRule>(edit) ? 2 : static_cast<int>(isOneOf<SetRule, NameRule, MoveRule>(edit));
    case Section::WinConditions: return isOneOf<SetWin, RemoveWin>(edit) ? 1 : 0;
    case Section::Levels: break;
    case Section::Sounds: return 0;
  }
  if (set == nullptr) return isOneOf<RemoveEntry>(edit) ? kAny : static_cast<int>(isOneOf<SetMessage>(edit));
  const auto& old = before.levels()[set->index].layers.begin()->second.rows();
  const auto& rows = set->level.layers.begin()->second.rows();
  if (old.size() != rows.size()) return sizeOf(old);
  int differing = 0;
  for (std::size_t y = 0; y < old.size(); ++y) differing += old[y] != rows[y] ? 1 : 0;
  return differing;
}

struct TextParts {
  explicit TextParts(std::string_view text) {
    puzzlescript::Faults faults;
    const puzzlescript::Sections sections = splitSections(text, faults);
    for (std::size_t section = 0; section < lines.size(); ++section) {
      for (const puzzlescript::Line& line : sections.lines[section]) {
        std::string_view rest = text.substr(line.offset);
        const bool hasNote =
            std::ranges::any_of(line.comments, puzzlescript::isLevelNote, &puzzlescript::Comment::text);
        if (!line.blank && !hasNote) lines[section].emplace(puzzlescript::takeLine(rest));
        for (const puzzlescript::Comment& comment : line.comments) {
          if (!puzzlescript::isLevelNote(comment.text) && !trimmed(comment.text).starts_with('@'))
            comments.insert(comment.text);
        }
      }
    }
  }

  // By section, without blank lines and notes.
  std::array<std::multiset<std::string>, 8> lines;
  std::multiset<std::string> comments;
};

std::string faultInText(const GameSource& before, const GameEdit& edit, const GameSource& after) {
  const TextParts old(before.text());
  const TextParts fresh(after.text());
  for (std::size_t section = 0; section < old.lines.size(); ++section) {
    Names lost;
    std::ranges::set_difference(old.lines[section], fresh.lines[section], std::back_inserter(lost));
    if (sizeOf(lost) > linesAllowed(before, edit, static_cast<Section>(section)))
      return "It changed the line " + lost.back();
  }
  if (!isOneOf<RemoveRule, RemoveName, RemoveWin, SetLayer>(edit) &&
      !std::ranges::includes(fresh.comments, old.comments))
    return "It lost a comment.";
  const auto isAllCrLf = [](const std::string& text) {
    return std::ranges::count(text, '\r') == std::ranges::count(text, '\n');
  };
  if (isAllCrLf(before.text()) != isAllCrLf(after.text()) ||
      before.text().ends_with('\n') != after.text().ends_with('\n'))
    return "It changed the line endings.";
  return {};
}

std::string faultInDesign(const GameEdit& edit, const GameDesign& design) {
  if (const auto* rule = std::get_if<SetRule>(&edit);
      rule != nullptr && design.rules[rule->index].picture != rule->picture)
    return "The rule reads back as another: " + design.rules[rule->index].text;
  if (const auto* sprite = std::get_if<SetSprite>(&edit);
      sprite != nullptr &&
      std::ranges::find(design.objects, sprite->object, &ObjectDesign::name)->pixels != sprite->pixels)
    return "The sprite reads back as another.";
  return {};
}

}  // namespace

const Language& gameLanguage() { return *builtInCatalog().languageOf("puzzlescript"); }

GameSourcePtr gameFrom(std::string_view text) { return gameLanguage().open(text, nullptr); }

const Starter& starterCalled(std::string_view id) {
  return *std::ranges::find(gameLanguage().starters(), id, &Starter::id);
}

GameEdit randomEdit(const GameSource& game, Rng& rng) {
  const int choice = rng.below(3);
  if (choice == 0) return randomEntryEdit(game, rng);
  return choice == 1 ? randomRuleEdit(designIn(game), rng) : randomObjectEdit(designIn(game), rng);
}

std::string faultInEdit(const GameSource& before, const GameEdit& edit, const GameSource& after) {
  if (after.isBroken()) return "It broke the game: " + after.notes().front().message;
  const Names expected = expectedEntries(before, edit);
  const Names found = entriesInWords(after, edit, false);
  if (const auto [wanted, got] = std::ranges::mismatch(expected, found); expected != found) {
    return fmt::format("Entry {} should be {}, and is {}", wanted - expected.begin(),
                       wanted != expected.end() ? *wanted : "gone", got != found.end() ? *got : "gone");
  }
  const std::string fault = faultInText(before, edit, after);
  return fault.empty() ? faultInDesign(edit, designIn(after)) : fault;
}

}  // namespace parsmith::test
