#pragma once

#include <optional>

#include "editor/session/workspace.hpp"
#include "editor/ui/file_browser.hpp"
#include "editor/ui/legend_dialog.hpp"

namespace parsmith::ui {

// Shows what the model asks, and passes the answers back.
class Dialogs {
 public:
  void draw(editor::Workspace& workspace);

 private:
  void drawFileQuestion(editor::Workspace& workspace, const FileRequest& request);

  Job<FileAnswer> desktopDialog_;
  double askedAt_ = 0;
  std::optional<FileBrowser> browser_;
  LegendDialog legend_;
};

}  // namespace parsmith::ui
