#include "editor/tabs/game_actions.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/tabs/tab.hpp"

namespace parsmith::editor {
namespace {

void showLevelAfter(Tab& tab, int entry) {
  const std::vector<GameEntry>& entries = tab.game()->entries();
  if (entry + 1 < sizeOf(entries) && entries[entry + 1].level >= 0)
    tab.goToLevel(entries[entry + 1].level + 1);
}

}  // namespace

int entryInView(const Tab& tab) {
  const std::vector<GameEntry>& entries = tab.game()->entries();
  return static_cast<int>(std::ranges::find(entries, tab.document().ref().id - 1, &GameEntry::level) -
                          entries.begin());
}

Names messagesAfter(const Tab& tab) {
  const std::vector<GameEntry>& entries = tab.game()->entries();
  Names messages;
  for (int entry = entryInView(tab) + 1; entry < sizeOf(entries) && entries[entry].level < 0; ++entry)
    messages.push_back(entries[entry].message);
  return messages;
}

void addEmptyLevel(Tab& tab, int afterEntry) {
  afterEntry = std::min(afterEntry, sizeOf(tab.game()->entries()) - 1);
  if (tab.editGame("Add level", InsertLevels{afterEntry + 1, {tab.kind().starter()}}))
    showLevelAfter(tab, afterEntry);
}

void copyEntry(Tab& tab, int entry) {
  const bool isLevel = tab.game()->entries().at(entry).level >= 0;
  if (tab.editGame(isLevel ? "Copy level" : "Copy message", CopyEntry{entry})) showLevelAfter(tab, entry);
}

void addMessage(Tab& tab, int afterEntry) {
  tab.editGame("Add message",
               InsertMessage{std::min(afterEntry + 1, sizeOf(tab.game()->entries())), "Well done!"});
}

RulePicture plainRule(const GameDesign& design) {
  const PictureRow row{{.things = {{design.player, Modifier::Forward}}}, {}};
  return {.before = {row}, .after = {row}};
}

std::string unusedName(const GameDesign& design, const std::string& stem) {
  const auto isTaken = [&](const std::string& name) {
    return std::ranges::any_of(design.pictures,
                               [&](const auto& one) { return lowerCase(one.first) == lowerCase(name); });
  };
  std::string name = stem;
  for (int number = 2; isTaken(name); ++number) name = stem + std::to_string(number);
  return name;
}

bool hasMechanic(const GameDesign& design, const Starter& starter) {
  return std::ranges::all_of(starter.mechanics, [&](const std::string& name) {
    return std::ranges::any_of(
        design.rules, [&](const RuleDesign& rule) { return lowerCase(rule.name) == lowerCase(name); });
  });
}

}  // namespace parsmith::editor
