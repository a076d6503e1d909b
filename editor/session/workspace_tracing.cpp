// The part of Workspace that lays a picture on the board.
#include "editor/session/workspace.hpp"

namespace parsmith::editor {

void Workspace::askToTrace() {
  prompts_.askForFiles({{false,
                         "Choose a photo or scan to trace",
                         usualFolder(),
                         "",
                         {kPhotoEndings.begin(), kPhotoEndings.end()}},
                        [this](const Names& paths) { trace(paths.front()); }});
}

void Workspace::trace(const std::string& path) {
  Tab* tab = active();
  if (tab == nullptr) {
    prompts_.tell(
        "Start a level first",
        "A picture is for tracing over. Start a level of the right kind, then bring the picture in again.");
  } else if (auto photo = readPhoto(path)) {
    tab->cancelStroke();
    tab->backToEditing();
    tab->tracing().emplace(std::move(*photo), Box::of(tab->stage()));
  } else {
    prompts_.tell("That could not be read", photo.error().describe());
  }
}

}  // namespace parsmith::editor
