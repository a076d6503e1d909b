#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/scene.hpp"
#include "core/platform/file_dialog.hpp"

namespace parsmith::ui {

// The built-in Open and Save dialog, for desktops that offer none.
class FileBrowser {
 public:
  explicit FileBrowser(FileRequest request);

  // Nothing while it is still open. No paths if it was cancelled.
  std::optional<std::vector<std::string>> draw();

 private:
  struct Entry {
    std::string name;
    bool folder = false;
  };

  void enter(const std::string& folder);
  void drawPlaces(Box row);
  // Returns whether a file was double-clicked.
  bool drawEntries(Box box);
  std::string typedPath() const;
  void makeFolder();
  std::optional<std::vector<std::string>> accept();

  FileRequest request_;
  std::vector<Entry> entries_;
  std::string name_;
  // Set while a new folder is being named.
  std::optional<std::string> newFolder_;
  std::string trouble_;
  // The field is not there to take focus in a modal's first frame.
  int framesToFocus_ = 2;
};

}  // namespace parsmith::ui
