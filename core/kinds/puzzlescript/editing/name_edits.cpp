// Edits to the names of objects and groups, and to the collision layers.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/editing/edits.hpp"
#include "core/kinds/puzzlescript/language/rule_syntax.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/sentences.hpp"

namespace parsmith::puzzlescript {
namespace {

bool mentions(std::string_view code, std::string_view name) {
  return withNameReplaced(code, name, "") != code;
}

// The names after the "=" of a line of the legend, or those of a layer.
Names partsOf(std::string_view code) {
  Names parts = splitWords(withPlainSpaces(code), {","});
  std::erase_if(parts, [](const std::string& word) {
    return word == "," || folded(word) == "or" || folded(word) == "and";
  });
  return parts;
}

void setMembers(const Editing& editing, const Meaning& group, const Names& members) {
  const std::string code = editing.text.codeOf(group.line);
  editing.text.setCode(group.line, code.substr(0, code.find('=', 1) + 1) + " " + joined(members, " or "));
}

Names membersOf(const Editing& editing, const Meaning& group) {
  const std::string code = editing.text.codeOf(group.line);
  return partsOf(code.substr(code.find('=', 1) + 1));
}

// A name that stands for the object among others gives way to those others.
Names withoutObject(const Names& names, int object, const Game& game) {
  Names rest;
  for (const std::string& name : names) {
    const Meaning* meaning = game.find(folded(name));
    if (meaning == nullptr || !contains(meaning->objects, object)) {
      rest.push_back(name);
      continue;
    }
    for (const int other : meaning->objects) {
      if (other != object) rest.push_back(game.objects[other].name);
    }
  }
  return rest;
}

// By layer.
std::vector<int> layerLines(const SourceText& text) {
  std::vector<int> numbers;
  for (const Line& line : text.sections()[Section::Layers]) {
    if (!partsOf(line.code).empty()) numbers.push_back(line.number);
  }
  return numbers;
}

void takeFromLayers(const Editing& editing, int object) {
  for (const int number : layerLines(editing.text)) {
    const Names before = partsOf(editing.text.codeOf(number));
    const Names rest = withoutObject(before, object, editing.game());
    if (rest.empty()) editing.text.erase(number);
    if (!rest.empty() && rest != before) editing.text.setCode(number, joined(rest, ", "));
  }
}

// "level 2 and level 5", of those that have a letter with all these objects. Empty if none has.
std::string levelsWith(const Editing& editing, const Ids& objects) {
  constexpr std::size_t kMostListed = 4;
  Names found;
  for (int index = 0; index < sizeOf(editing.levels) && found.size() < kMostListed; ++index) {
    const auto hasAll = [&](Symbol symbol) {
      return containsAll(editing.book.symbols.objectsOf(symbol), objects);
    };
    const Grid& grid = editing.levels[index].layer(kTiles);
    if (std::ranges::any_of(grid.symbols(), hasAll) || (grid.has(kEmpty) && hasAll(kEmpty)))
      found.push_back(fmt::format("level {}", index + 1));
  }
  return listed(found);
}

// What would break without these names: "Push and a way to win". Empty if nothing would.
std::string usersOf(const Editing& editing, const Names& names) {
  const auto usesOne = [&](const std::string& code) {
    return std::ranges::any_of(names, [&](const std::string& name) { return mentions(code, name); });
  };
  Names users;
  for (const WrittenRule& rule : editing.game().written) {
    if (usesOne(rule.code) && users.size() < 4) addOnce(users, ruleName(rule));
  }
  if (std::ranges::any_of(editing.text.sections()[Section::WinConditions], usesOne, &Line::code))
    users.emplace_back("a way to win");
  return listed(users);
}

void eraseSounds(const Editing& editing, const Names& names) {
  for (const Line& line : editing.text.sections()[Section::Sounds]) {
    if (std::ranges::any_of(names, [&](const std::string& name) { return mentions(line.code, name); }))
      editing.text.erase(line.number);
  }
}

Written removeObject(const Editing& editing, int id) {
  const Game& game = editing.game();
  const Object& object = game.objects[id];
  // Its letters go with it, and its groups lose a member.
  Names going;
  for (const auto& [key, meaning] : game.names) {
    if (!contains(meaning.objects, id)) continue;
    if (meaning.sort == Meaning::Sort::Property && meaning.objects.size() > 1) {
      setMembers(editing, meaning, withoutObject(membersOf(editing, meaning), id, game));
    } else {
      going.push_back(meaning.name);
      editing.text.erase(meaning.line);
    }
  }
  if (const std::string users = usersOf(editing, going); !users.empty())
    return fail({fmt::format("{} is in {}. Take it out there first.", object.name, users)});
  if (const std::string levels = levelsWith(editing, {id}); !levels.empty())
    return fail({fmt::format("{} is in {}. Erase it there first.", object.name, levels)});
  for (const int number : object.bodyLines) editing.text.erase(number);
  const int last = object.bodyLines.empty() ? object.line : object.bodyLines.back();
  if (editing.text.isBlank(object.line - 1) && editing.text.isBlank(last + 1)) editing.text.cut(last + 1);
  takeFromLayers(editing, id);
  eraseSounds(editing, going);
  return {};
}

// No letter can have two objects of one layer.
Written dropClashingLetters(const Editing& editing, int id, int layer) {
  const Game& game = editing.game();
  for (const auto& [key, meaning] : game.names) {
    if (meaning.sort != Meaning::Sort::Aggregate || !contains(meaning.objects, id)) continue;
    const auto other =
        std::ranges::find(meaning.objects, layer, [&](int object) { return game.layerOf(object); });
    if (other == meaning.objects.end()) continue;
    if (const std::string levels = levelsWith(editing, meaning.objects); !levels.empty()) {
      return fail({fmt::format("{} and {} share a cell in {}. Part them there first.", game.objects[id].name,
                               game.objects[*other].name, levels)});
    }
    editing.text.erase(meaning.line);
  }
  return {};
}

}  // namespace

std::string withNameReplaced(std::string_view code, std::string_view from, std::string_view to) {
  const std::string key = folded(from);
  std::string result;
  while (!code.empty()) {
    const std::string_view word = code.substr(0, std::max(nameLength(code), characterLength(code)));
    // What a message says is not code.
    if (folded(word) == "message") return result += code;
    result += folded(word) == key ? to : word;
    code.remove_prefix(word.size());
  }
  return result;
}

Written checkNewName(const std::string& name, const Game& game) {
  if (!isName(name) || (name.front() >= '0' && name.front() <= '9'))
    return fail({"A name is one word of letters and digits, and starts with a letter."});
  if (isKeyword(folded(name)))
    return fail({fmt::format("{} has a meaning in PuzzleScript, so it cannot be a name.", quote(name))});
  if (game.find(folded(name)) != nullptr)
    return fail({fmt::format("The game has something called {} already.", name)});
  return {};
}

const Meaning* blockersOf(const Game& game) {
  const Ids& layer = game.layers[game.layerOf(game.player.objects.front())];
  for (const auto& [key, meaning] : game.names) {
    if (meaning.sort == Meaning::Sort::Property && std::ranges::is_permutation(meaning.objects, layer) &&
        !containsAll(game.player.objects, meaning.objects))
      return &meaning;
  }
  return nullptr;
}

void addToLayer(const Editing& editing, int layer, const Names& objects) {
  const int number = layerLines(editing.text).at(layer);
  const std::string code = editing.text.codeOf(number);
  editing.text.setCode(number, code + (code.ends_with(',') ? " " : ", ") + joined(objects, ", "));
  const Meaning* blockers = blockersOf(editing.game());
  if (blockers != nullptr && editing.game().layerOf(blockers->objects.front()) == layer)
    editing.text.setCode(blockers->line,
                         editing.text.codeOf(blockers->line) + " or " + joined(objects, " or "));
}

void addLayerAbove(const Editing& editing, int layer, const Names& objects) {
  editing.text.insertAfter(editing.text.pastComment(layerLines(editing.text).at(layer)),
                           joined(objects, ", "));
}

Written write(const Editing& editing, const Rename& edit) {
  if (folded(edit.from) != folded(edit.to)) {
    if (auto usable = checkNewName(edit.to, editing.game()); !usable) return usable;
  }
  SourceText& text = editing.text;
  const int home = editing.game().names.at(folded(edit.from)).line;
  for (const Section section : {Section::Objects, Section::Legend, Section::Sounds, Section::Layers,
                                Section::Rules, Section::WinConditions}) {
    for (const Line& line : text.sections()[section]) {
      // An object may be called as a colour is.
      if (line.code.empty() || (section == Section::Objects && line.number != home)) continue;
      text.setCode(line.number, withNameReplaced(text.codeOf(line.number), edit.from, edit.to));
    }
  }
  // A name of one character may be its own letter in the levels.
  if (characterLength(edit.from) < edit.from.size() || folded(edit.from) == folded(edit.to)) return {};
  return editing.addTo(Section::Legend, {edit.from + " = " + edit.to});
}

Written write(const Editing& editing, const RemoveName& edit) {
  const Game& game = editing.game();
  const Meaning& meaning = game.names.at(folded(edit.name));
  if (meaning.line == game.objects[meaning.objects.front()].line)
    return removeObject(editing, meaning.objects.front());
  if (const std::string users = usersOf(editing, {edit.name}); !users.empty())
    return fail({fmt::format("{} is in {}. Take it out there first.", edit.name, users)});
  const Names members = membersOf(editing, meaning);
  for (const auto& [section, between] : {std::pair(Section::Legend, " or "), {Section::Layers, ", "}}) {
    for (const Line& line : editing.text.sections()[section])
      editing.text.setCode(line.number, withNameReplaced(editing.text.codeOf(line.number), edit.name,
                                                         joined(members, between)));
  }
  editing.text.erase(meaning.line);
  eraseSounds(editing, {edit.name});
  return {};
}

Written write(const Editing& editing, const SetGroup& edit) {
  if (edit.members.empty()) return fail({"A group needs at least one object."});
  const Game& game = editing.game();
  const Meaning* group = game.find(folded(edit.name));
  if (group == nullptr) {
    return checkNewName(edit.name, game).and_then([&] {
      return editing.addTo(Section::Legend, {edit.name + " = " + joined(edit.members, " or ")});
    });
  }
  if (folded(edit.name) == "background")
    return fail({"Background decides what lies under every level, so it is changed under Source."});
  // What blocks what must not change with it.
  const Names before = membersOf(editing, *group);
  for (const Line& line : editing.text.sections()[Section::Layers])
    editing.text.setCode(line.number,
                         withNameReplaced(editing.text.codeOf(line.number), edit.name, joined(before, ", ")));
  setMembers(editing, *group, edit.members);
  return {};
}

Written write(const Editing& editing, const SetLayer& edit) {
  const Game& game = editing.game();
  const int id = game.names.at(folded(edit.object)).objects.front();
  if (game.layerOf(id) == edit.layer && !edit.own) return {};
  if (auto parted = edit.own ? Written() : dropClashingLetters(editing, id, edit.layer); !parted)
    return parted;
  takeFromLayers(editing, id);
  const Meaning* blockers = blockersOf(game);
  if (blockers != nullptr && contains(blockers->objects, id) && !contains(game.player.objects, id))
    setMembers(editing, *blockers, withoutObject(membersOf(editing, *blockers), id, game));
  (edit.own ? addLayerAbove : addToLayer)(editing, edit.layer, {edit.object});
  return {};
}

}  // namespace parsmith::puzzlescript
