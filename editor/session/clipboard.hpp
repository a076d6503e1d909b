#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "editor/batch/importer.hpp"
#include "editor/playtesting/playtests.hpp"

namespace parsmith::editor {

// The desktop's. Without one, text is copied nowhere and none is pasted.
struct SystemClipboard {
  std::function<std::string()> read = [] { return std::string(); };
  std::function<void(const std::string&)> write = [](const std::string&) {};
};

// Copying and pasting, within the editor and with other programs.
class Clipboard {
 public:
  Clipboard(Services& services, Importer& importer, Playtests& playtests)
      : services_(&services), importer_(&importer), playtests_(&playtests) {}

  void use(SystemClipboard system) { system_ = std::move(system); }
  // Other programs get the whole level, as text.
  void copy(Tab& tab);
  // What was copied here, unless another program has copied something since.
  void paste(Tab& tab);
  // As a new level, into the batch, or among a playtest's records.
  void pasteBoards() { pasteText(system_.read()); }

 private:
  void pasteText(const std::string& text);

  Services* services_;
  Importer* importer_;
  Playtests* playtests_;
  SystemClipboard system_;
  std::optional<Clip> clip_;
  std::string copiedText_;
};

}  // namespace parsmith::editor
