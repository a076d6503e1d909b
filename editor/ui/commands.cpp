#include "editor/ui/commands.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/position.hpp"
#include "editor/grading/fix_par.hpp"
#include "editor/session/workspace.hpp"
#include "editor/tabs/variants.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/paint_modes.hpp"

namespace parsmith::ui {
namespace {

using editor::Tab;
using editor::Workspace;

KeyPress ctrl(char key) { return {key, true}; }
KeyPress ctrlShift(char key) { return {key, true, true}; }

void cycleTabs(Workspace& workspace, int step) {
  const auto& tabs = workspace.tabs().all();
  const auto at =
      std::ranges::find(tabs, workspace.tabs().active(), [](const auto& tab) { return tab.get(); });
  const int index = at == tabs.end() ? 0 : static_cast<int>(at - tabs.begin()) + step + sizeOf(tabs);
  workspace.tabs().activate(tabs[index % tabs.size()].get());
}

void closeOthers(Workspace& workspace, Tab& kept) {
  for (std::size_t i = workspace.tabs().all().size(); i-- > 0;) {
    Tab& tab = *workspace.tabs().all()[i];
    workspace.tabs().checkFile(tab);
    if (&tab != &kept && !tab.document().hasUnsavedEdits()) workspace.tabs().remove(tab.id());
  }
}

std::string stepLabel(const std::string& verb, const std::string& step, bool playing) {
  if (playing) return verb + " move";
  return step.empty() ? verb : verb + ": " + step;
}

// They come before a level's commands of the same ids, and so stand in for them.
void addPackHistory(Commands& commands, editor::PackController& packs) {
  const editor::Campaign& campaign = *packs.campaign();
  commands.add({"undo", stepLabel("Undo", campaign.history().undoName(), false), ctrl('Z'),
                campaign.history().canUndo(), [&packs] { packs.undo(); }});
  commands.add({"redo", stepLabel("Redo", campaign.history().redoName(), false), ctrl('Y'),
                campaign.history().canRedo(), [&packs] { packs.redo(); }});
  commands.add(
      {"redo-too", "Redo", ctrlShift('Z'), campaign.history().canRedo(), [&packs] { packs.redo(); }});
}

// Adds commands that act on the level in front, whichever that is by the time that they run.
class TabCommands {
 public:
  TabCommands(Commands& commands, Workspace& workspace)
      : commands_(&commands), workspace_(&workspace), tab_(workspace.tabs().active()) {}

  void addAll() {
    addFileCommands();
    addEditCommands();
    addLevelCommands();
    addPaintModes();
  }

 private:
  void add(std::string id, std::string label, KeyPress shortcut, bool enabled,
           std::function<void(Workspace&, Tab&)> act) {
    commands_->add({std::move(id), std::move(label), shortcut, tab_ != nullptr && enabled,
                    [workspace = workspace_, act = std::move(act)] {
                      if (Tab* tab = workspace->tabs().active()) act(*workspace, *tab);
                    }});
  }

  static std::function<void(Workspace&, Tab&)> saving(void (editor::Saver::*step)(Tab&)) {
    return [step](Workspace& workspace, Tab& tab) { (workspace.saver().*step)(tab); };
  }

  bool playing() const { return tab_ != nullptr && tab_->play() != nullptr; }

  void addFileCommands() {
    add("save", "Save", ctrl('S'), true, saving(&editor::Saver::save));
    add("save-as", "Save As…", ctrlShift('S'), true, saving(&editor::Saver::askToSaveAs));
    add("close", "Close Level", ctrl('W'), true, saving(&editor::Saver::close));
    add("duplicate", "Duplicate as a Variant", ctrl('D'), tab_ != nullptr && !tab_->isBroken(),
        [](Workspace& workspace, Tab& tab) { editor::duplicateAsVariant(workspace.tabs(), tab); });
    add("close-others", "Close Other Saved Levels", {}, workspace_->tabs().all().size() > 1, closeOthers);
    add("trace", "Trace a Photo or Scan…", {}, true,
        [](Workspace& workspace, Tab&) { workspace.opener().askToTrace(); });
  }

  void addEditCommands() {
    const bool open = tab_ != nullptr;
    const bool selected = open && tab_->selection();

    const std::string lastStep = open ? tab_->document().file().undoName() : "";
    add("undo", stepLabel("Undo", open && tab_->holdsPaste() ? "Paste" : lastStep, playing()), ctrl('Z'),
        open && tab_->canUndo(), saving(&editor::Saver::undo));
    add("redo", stepLabel("Redo", open ? tab_->document().file().redoName() : "", playing()), ctrl('Y'),
        open && tab_->canRedo(), saving(&editor::Saver::redo));
    add("redo-too", "Redo", ctrlShift('Z'), open && tab_->canRedo(), saving(&editor::Saver::redo));
    add("cut", "Cut", ctrl('X'), selected && tab_->stroke() == nullptr, [](Workspace& workspace, Tab& tab) {
      workspace.clipboard().copy(tab);
      tab.deleteSelection();
    });
    add("copy", selected ? "Copy" : "Copy Board", ctrl('C'), !playing(),
        [](Workspace& workspace, Tab& tab) { workspace.clipboard().copy(tab); });
    commands_->add({"paste", "Paste", ctrl('V'), true, [workspace = workspace_] {
                      Tab* tab = workspace->tabs().active();
                      tab != nullptr ? workspace->clipboard().paste(*tab)
                                     : workspace->clipboard().pasteBoards();
                    }});
    add("delete", "Delete Selection", {key::kDelete}, selected,
        [](Workspace&, Tab& tab) { tab.deleteSelection(); });
    add("clear-board", "Clear the Board", {}, !playing(), [](Workspace&, Tab& tab) { tab.clearBoard(); });
    add("select-all", "Select All", ctrl('A'), true, [](Workspace&, Tab& tab) {
      tab.pickTool(editor::kSelectTool);
      tab.select(tab.stage());
    });
  }

  void addLevelCommands() {
    const std::string what = tab_ != nullptr && tab_->transformsPart() ? "Selection" : "Board";
    const auto addSymmetry = [&](const char* id, std::string label, KeyPress shortcut, Symmetry symmetry) {
      const bool possible = tab_ != nullptr && tab_->canTransform(symmetry);
      add(id, std::move(label), shortcut, !playing() && possible, [symmetry](Workspace& workspace, Tab& tab) {
        if (std::string refusal = tab.transform(symmetry); !refusal.empty())
          workspace.prompts().notify(std::move(refusal));
      });
    };
    addSymmetry("turn-left", "Turn " + what + " Left", ctrlShift('R'), Symmetry::TurnLeft);
    addSymmetry("turn-right", "Turn " + what + " Right", ctrl('R'), Symmetry::TurnRight);
    addSymmetry("mirror-across", "Mirror " + what + " Left to Right", ctrl('M'), Symmetry::MirrorLeftRight);
    addSymmetry("mirror-down", "Mirror " + what + " Top to Bottom", ctrlShift('M'), Symmetry::MirrorUpDown);
    const bool open = tab_ != nullptr;
    // It writes the file, so it has a key that nobody presses out of habit.
    add("fix-par", "Fix Par", ctrlShift('J'),
        open && editor::offerFixPar(tab_->document(), tab_->report()).par, saving(&editor::Saver::fixPar));
    add("play", playing() ? "Back to Editing" : "Play", ctrl('P'), open && tab_->canPlay(),
        [](Workspace& workspace, Tab& tab) {
          if (tab.play() != nullptr) {
            tab.backToEditing();
          } else {
            workspace.grading().startPlaying(tab);
          }
        });
  }

  void addPaintModes() {
    const bool paints =
        tab_ != nullptr && !playing() && editor::takesPaintMode(tab_->kind().schema(), tab_->tool());
    for (const PaintModeEntry& entry : kPaintModes) {
      add(std::string("paint-mode:") + entry.id, std::string("Paint Mode, ") + entry.label,
          {entry.key, false, true}, paints,
          [mode = entry.mode](Workspace&, Tab& tab) { tab.setPaintMode(mode); });
    }
  }

  Commands* commands_;
  Workspace* workspace_;
  Tab* tab_;
};

}  // namespace

void Commands::addFor(Workspace& workspace) {
  add({"welcome", "Welcome Page", ctrl('N'), true, [&] { workspace.tabs().show(editor::Page::Welcome); }});
  for (const KindPtr& kind : workspace.kinds().all()) {
    add({"new:" + kind->id(), "New " + kind->schema().title + " Level", {}, true, [&workspace, kind] {
           workspace.tabs().add(kind->starter());
         }});
  }
  add({"open", "Open…", ctrl('O'), true, [&] { workspace.opener().askToOpen(); }});
  add({"quit", "Quit", ctrl('Q'), true, [&] { workspace.quit(); }});
  add({"next-level", "Next Level", ctrl(key::kTab), !workspace.tabs().all().empty(),
       [&] { cycleTabs(workspace, 1); }});
  add({"previous-level", "Previous Level", ctrlShift(key::kTab), !workspace.tabs().all().empty(),
       [&] { cycleTabs(workspace, -1); }});
  if (workspace.tabs().isShowing(editor::Page::Pack)) addPackHistory(*this, workspace.packs());
  TabCommands(*this, workspace).addAll();
}

const Command& Commands::find(std::string_view id) const {
  return commands_.at(std::ranges::find(commands_, id, &Command::id) - commands_.begin());
}

void Commands::menuItem(std::string_view id, bool ticked) {
  const Command& command = find(id);
  if (menuRow(command.id, command.label, command.shortcut.name(), ticked, command.enabled))
    later(command.run);
}

void Commands::addToGroup(std::string_view group, Command command) {
  command.group = group;
  add(std::move(command));
}

void Commands::groupItems(std::string_view group) {
  for (const Command& command : commands_) {
    if (command.group == group) menuItem(command.id);
  }
}

void Commands::addMenuItem(Command command) {
  const std::string id = command.id;
  add(std::move(command));
  menuItem(id);
}

void Commands::menuItems(std::initializer_list<std::string_view> ids) {
  for (const std::string_view id : ids) {
    if (id.empty()) {
      ImGui::Separator();
    } else {
      menuItem(id);
    }
  }
}

void Commands::toolButton(std::string_view id, Box box, const std::string& label, Look look,
                          const char* prefix) {
  const Command& command = find(id);
  const std::string tip =
      command.label + (command.shortcut.key != 0 ? "  (" + command.shortcut.name() + ")" : "");
  if (button(
          prefix + command.id, box,
          {label, look, command.enabled, command.enabled || command.whyNot.empty() ? tip : command.whyNot}))
    later(command.run);
}

void Commands::takeShortcuts(bool typing) {
  for (const Command& command : commands_) {
    const KeyPress shortcut = command.shortcut;
    if (frame().probe && shortcut.key != 0)
      mark("key:" + shortcut.name() + " " + command.id, {}, shortcut.name());
    const bool fieldWantsIt = !shortcut.ctrl || contains(std::string_view("AZYXCV"), shortcut.key);
    if (command.enabled && !(typing && fieldWantsIt) && takeKey(shortcut)) later(command.run);
  }
}

void Commands::runPending() {
  for (const auto& act : std::exchange(pending_, {})) act();
}

}  // namespace parsmith::ui
