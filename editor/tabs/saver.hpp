#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "editor/tabs/tabs.hpp"

namespace parsmith::editor {

// Every step that writes an open level's file, or closes the level. Nothing here overwrites another file or
// drops unsaved work without a question.
class Saver {
 public:
  // `saved` is told of each level whose file has been written.
  Saver(Services& services, Tabs& tabs, std::function<void(const Tab&)> saved)
      : services_(&services), tabs_(&tabs), saved_(std::move(saved)) {}

  void save(Tab& tab);
  void askToSaveAs(Tab& tab);
  // Sees that its file is up to date, with its par if that is beyond doubt, and then hands over the path. A
  // level with neither a file nor a name is asked for one.
  void saveForPack(Tab& tab, const std::string& sparePath,
                   const std::function<void(const std::string&)>& then);
  void fixPar(Tab& tab);
  // Undoing or redoing Fix Par changes the file too, where that can destroy nothing.
  void undo(Tab& tab);
  void redo(Tab& tab);
  // Undoes or redoes until so many steps are done.
  void goToStep(Tab& tab, int done);
  void close(Tab& tab);
  // Asks about each file with unsaved edits, from that one on. `then` is not called if the designer cancels.
  void askAboutAll(const std::function<void()>& then, std::size_t first = 0);

 private:
  // One save, carried through its questions. It names the tab by id, since that may close meanwhile.
  struct Saving {
    int tabId = 0;
    Level level;
    std::string notice;
    std::function<void()> then;
  };

  void askAboutUnsaved(Tab& tab, const std::function<void()>& then,
                       std::optional<Question::Answer> forAll = {});
  void undoOrRedo(Tab& tab, const std::string& stepName, void (Tab::*move)());
  void saveInPlace(const Saving& saving);
  void askForName(const Saving& saving, const std::string& folder = {});
  void saveUnlessInConflict(const Saving& saving, const std::string& path);
  void write(const Saving& saving, const std::string& path);

  Services* services_;
  Tabs* tabs_;
  std::function<void(const Tab&)> saved_;
};

}  // namespace parsmith::editor
