#include "editor/session/workspace.hpp"
#include "editor/ui/commands.hpp"
#include "editor/ui/export_commands.hpp"

namespace parsmith::ui {

void addPackCommands(Commands& commands, editor::Workspace& workspace) {
  using editor::Page;
  editor::PackController& packs = workspace.packs();
  editor::Playthrough& playthrough = workspace.playthrough();
  const editor::Campaign* campaign = packs.campaign();
  const bool open = campaign != nullptr;
  const bool settled = open && campaign->size() > 0 && campaign->checked() == campaign->size();
  const editor::Tab* tab = workspace.tabs().active();
  commands.add(
      {"generator", "Generate Levels…", {'G', true}, true, [&workspace] { workspace.showGenerator(); }});
  commands.add({"new-pack", "New Pack…", {}, true, [&packs] { packs.askForNew(); }});
  commands.add({"open-pack", "Open Pack…", {}, true, [&workspace] { workspace.opener().askToOpen(); }});
  commands.add(
      {"show-pack", "Show Pack", {'K', true}, open, [&workspace] { workspace.tabs().show(Page::Pack); }});
  commands.add({"close-pack", "Close Pack", {}, open, [&packs] { packs.close(); }});
  commands.add({"add-to-pack", "Add This Level to the Pack", {'K', true, true}, tab != nullptr, [&workspace] {
                  if (editor::Tab* front = workspace.tabs().active()) workspace.additions().addTab(*front);
                }});
  commands.add(
      {"add-files", "Add Level Files…", {}, open, [&workspace] { workspace.additions().askToAddFiles(); }});
  commands.add(
      {"sort-pack",
       "Sort by Difficulty",
       {},
       settled && !campaign->drops().empty(),
       [&workspace] {
         const editor::Campaign* sorted = workspace.packs().campaign();
         if (sorted == nullptr || !workspace.packs().edit("Sort by difficulty", sorted->sortedByDifficulty()))
           return;
         if (sorted->drops().empty())
           return workspace.prompts().notify("Sorted the levels of each kind, easiest first.");
         workspace.prompts().tell("Sorting cannot remove every dip",
                                  sorted->drops().front().message +
                                      "\n\nLessons and breathers keep their places, and no level moves ahead "
                                      "of its lesson. Move one of those, or make it easier.");
       },
       settled ? "The levels of each kind are in order already. Different kinds are not compared." : ""});
  commands.add({"fix-all-pars",
                "Fix All Pars…",
                {},
                settled && campaign->anyParToFix(),
                [&packs] { packs.offerToFixPars(); },
                settled ? "Every proven par is in its file already." : ""});
  commands.add({"play-through", "Play It Through", {}, open && campaign->size() > 0, [&playthrough] {
                  playthrough.start();
                }});
  commands.add({"play-next", "Next Level", {}, tab != nullptr && playthrough.isOn(*tab), [&playthrough] {
                  playthrough.next();
                }});
  commands.add(
      {"stop-playing-through", "Stop Playing Through", {}, playthrough.progress() != nullptr, [&playthrough] {
         playthrough.stop();
       }});
  addExportCommands(commands, workspace);
}

}  // namespace parsmith::ui
