#include "core/kinds/puzzlescript/editing/design.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/editing/rule_picture.hpp"
#include "core/kinds/puzzlescript/language/colours.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/mechanics.hpp"

namespace parsmith::puzzlescript {
namespace {

bool isEssential(const std::string& name) { return folded(name) == "player" || folded(name) == "background"; }

Names namesOf(const Ids& objects, const Game& game) {
  Names names;
  for (const int object : objects) names.push_back(game.objects[object].name);
  return names;
}

void addNames(GameDesign& design, const RuleBook& book) {
  const Game& game = book.game;
  for (int id = 0; id < sizeOf(game.objects); ++id) {
    const Object& object = game.objects[id];
    design.objects.push_back(
        {object.name, pixelsOf(object), isEssential(object.name), book.isBackground(id)});
  }
  std::vector<const Meaning*> groups;
  for (const auto& [key, meaning] : game.names) {
    design.pictures[meaning.name] = book.look.portrait(meaning.objects);
    if (!game.spansLayers(meaning)) design.layerOf[meaning.name] = game.layerOf(meaning.objects.front());
    // Another name for one object is a group of one, unless it is a letter.
    const bool isSynonym = meaning.sort == Meaning::Sort::Single && nameLength(key) > 1 &&
                           meaning.line != game.objects[meaning.objects.front()].line;
    if (meaning.sort == Meaning::Sort::Property || isSynonym) groups.push_back(&meaning);
  }
  std::ranges::sort(groups, {}, &Meaning::line);
  for (const Meaning* group : groups)
    design.groups.push_back({group->name, namesOf(group->objects, game), isEssential(group->name)});
}

void addRules(GameDesign& design, const Game& game, std::string_view rules) {
  Faults ignored;
  const Sections sections = splitSections(rules, ignored);
  auto written = game.written.begin();
  for (const Line& line : sections[Section::Rules]) {
    if (line.code.empty()) continue;
    RuleDesign& rule = design.rules.emplace_back(RuleDesign{.line = line.number, .text = line.code});
    if (written == game.written.end() || written->line != line.number) {
      rule.sentence = folded(line.code).starts_with("start") ? "The rules from here repeat until none fires."
                                                             : "The rules that repeat end here.";
      continue;
    }
    rule.name = written->name;
    rule.mechanic = idsOf(*written++).front();
    if (const auto syntax = parseRule(line, game, ignored)) rule.picture = pictureOf(*syntax);
    if (rule.picture) rule.sentence = sentenceOf(*rule.picture, design);
  }
}

}  // namespace

WinDesign designOf(const WinCondition& condition) {
  return {static_cast<WinDesign::Amount>(condition.amount), condition.subject.name,
          condition.place ? condition.place->name : ""};
}

GameDesign designOf(const RuleBook& book, std::string_view rules) {
  const Game& game = book.game;
  GameDesign design{
      .title = game.prelude.title, .player = game.player.name, .palette = coloursOf(game.prelude.palette)};
  addNames(design, book);
  for (const Ids& layer : game.layers) design.layers.push_back(namesOf(layer, game));
  addRules(design, game, rules);
  for (const WinCondition& condition : game.winConditions) design.wins.push_back(designOf(condition));
  return design;
}

}  // namespace parsmith::puzzlescript
