#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/kit/widgets.hpp"

namespace parsmith::editor {
class Workspace;
}

namespace parsmith::ui {

// One thing that a person can ask for, alike from a menu, a toolbar or the keyboard.
struct Command {
  std::string id;
  std::string label;
  KeyPress shortcut;
  bool enabled = true;
  std::function<void()> run;
  // For its button, while it is not enabled.
  std::string whyNot;
  // The name of its submenu, without which its label says too little.
  std::string_view group;
};

// Built afresh each frame. What is asked for runs once the frame is drawn, so that no panel sees a
// tab close or a level change half way through.
class Commands {
 public:
  void add(Command command) { commands_.push_back(std::move(command)); }
  void addToGroup(std::string_view group, Command command);
  const std::vector<Command>& all() const { return commands_; }
  // Those of the model.
  void addFor(editor::Workspace& workspace);

  void menuItem(std::string_view id, bool ticked = false);
  // For one that is in this menu only.
  void addMenuItem(Command command);
  // An empty id is a dividing line.
  void menuItems(std::initializer_list<std::string_view> ids);
  void groupItems(std::string_view group);
  // The prefix tells two buttons for one command apart.
  void toolButton(std::string_view id, Box box, const std::string& label, Look look = Look::Quiet,
                  const char* prefix = "");
  void later(std::function<void()> act) { pending_.push_back(std::move(act)); }
  void runLater(std::string_view id) { later(find(id).run); }

  // While text is being typed, only shortcuts that a text field has no use for.
  void takeShortcuts(bool typing);
  void runPending();

 private:
  const Command& find(std::string_view id) const;

  std::vector<Command> commands_;
  std::vector<std::function<void()>> pending_;
};

void addPackCommands(Commands& commands, editor::Workspace& workspace);

}  // namespace parsmith::ui
