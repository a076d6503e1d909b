#include "editor/ui/game/game_commands.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/session/workspace.hpp"
#include "editor/tabs/game_actions.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;

bool addMechanic(Tab& tab, const Starter& starter, editor::Prompts& prompts) {
  const std::size_t wins = tab.kind().design()->wins.size();
  const int before = sizeOf(tab.kind().design()->objects);
  if (!tab.editGame("Add " + starter.title, AddMechanic{starter.text})) return false;
  const GameDesign& design = *tab.kind().design();
  Names added;
  for (int i = before; i < sizeOf(design.objects); ++i) added.push_back(design.objects[i].name);
  prompts.notify(fmt::format("Added {}{}.{}", listed(starter.mechanics),
                             design.wins.size() > wins ? ", and a condition under How to win" : "",
                             added.empty() ? "" : " The palette now has " + listed(added) + "."));
  return true;
}

void addStarterCommands(Commands& commands, editor::Workspace& workspace, GameView* view, bool editable,
                        const std::function<void(const char*)>& show) {
  Tab* tab = workspace.tabs().active();
  for (const LanguagePtr& language : workspace.kinds().languages()) {
    for (const Starter& starter : language->starters()) {
      commands.addToGroup(kNewGameGroup,
                          {"new-game:" + starter.id,
                           starter.mechanics.empty() ? "With No Rules" : starter.title,
                           {},
                           true,
                           [&workspace, language, &starter] {
                             workspace.tabs().add(editor::Document(language->open(starter.text, nullptr)));
                           }});
      if (starter.mechanics.empty()) continue;
      const auto add = [&workspace, tab, view, &starter, show] {
        if (!addMechanic(*tab, starter, workspace.prompts())) return;
        view->revealsEnd = 3;
        show("rules");
      };
      commands.addToGroup(kMechanicGroup, {"mechanic:" + starter.id,
                                           starter.title,
                                           {},
                                           editable && !editor::hasMechanic(*tab->kind().design(), starter),
                                           add});
    }
  }
}

// As a player would after a win: the messages, and then the next level.
void goOnInGame(editor::Workspace& workspace, Tab& tab) {
  if (const Names messages = editor::messagesAfter(tab); !messages.empty())
    workspace.prompts().tell("The game says", joined(messages, "\n\n"));
  const int next = tab.document().ref().id + 1;
  if (next > sizeOf(tab.game()->levels())) return;
  tab.goToLevel(next);
  workspace.grading().startPlaying(tab);
}

}  // namespace

void addGameCommands(Commands& commands, editor::Workspace& workspace, GameView* view,
                     const std::function<void(const char*)>& show) {
  Tab* tab = workspace.tabs().active();
  const bool editable = view != nullptr && !tab->isBroken();
  const auto picked = [tab, view] { return view->message >= 0 ? view->message : editor::entryInView(*tab); };
  commands.add({"add-level", "New Level", {}, editable, [=] {
                  editor::addEmptyLevel(*tab, picked());
                  view->message = -1;
                  show("levels");
                }});
  commands.add({"add-message", "New Message", {}, editable, [=] {
                  const int after = picked();
                  editor::addMessage(*tab, after);
                  view->message = std::min(after + 1, sizeOf(tab->game()->entries()) - 1);
                  show("levels");
                }});
  commands.add({"add-rule", "New Rule", {}, editable, [=] {
                  if (!tab->editGame("Add rule", AddRule{editor::plainRule(*tab->kind().design())})) return;
                  view->openRule(sizeOf(tab->kind().design()->rules) - 1);
                  view->cell = {false, 0, 1};
                  show("rules");
                }});
  commands.add({"add-object", "New Object", {}, editable, [=] {
                  const std::string name = editor::unusedName(*tab->kind().design(), "Thing");
                  if (tab->editGame("Add object", AddObject{name})) view->name = name;
                  show("objects");
                }});
  commands.add({"next-in-game", "Go On", {}, editable, [=, &workspace] { goOnInGame(workspace, *tab); }});
  commands.add({"show-source", "Show Source", {}, view != nullptr, [=] { show("source"); }});
  addStarterCommands(commands, workspace, view, editable, show);
}

void mechanicItems(Commands& commands, editor::Workspace& workspace) {
  for (const LanguagePtr& language : workspace.kinds().languages()) {
    for (const Starter& starter : language->starters()) {
      if (starter.mechanics.empty()) continue;
      commands.menuItem("mechanic:" + starter.id);
      if (lastIsHovered()) tooltip(starter.tagline);
    }
  }
}

}  // namespace parsmith::ui
