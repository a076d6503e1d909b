#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "editor/document/services.hpp"
#include "editor/tabs/tab.hpp"

namespace parsmith::editor {

// What the window shows when no level is in front.
enum class Page : std::uint8_t { Welcome, Generator, Pack, Batch, Playtest };

// More levels than this go to the batch, since their tabs would not fit.
inline constexpr std::size_t kMostAsTabs = 8;

// The open levels, which of them or of the pages is in front, and what other programs do to their files.
class Tabs {
 public:
  explicit Tabs(Services& services) : services_(&services) {}

  // Call it every frame.
  void update();

  const std::vector<std::unique_ptr<Tab>>& all() const { return tabs_; }
  // Null on a page.
  Tab* active() const { return find(activeId_); }
  // Each is null if there is none.
  Tab* find(int id) const;
  Tab* withFile(const std::string& path) const;
  Tab* withLevel(const LevelRef& ref) const;
  // Another tab has a level of the same file.
  bool sharesFile(const Tab& tab) const;
  // The first tab of each document.
  std::vector<Tab*> onePerFile() const;
  // Where a file dialog starts.
  std::string usualFolder() const;

  void activate(const Tab* tab);
  bool isShowing(Page page) const { return activeId_ == 0 && page_ == page; }
  void show(Page page);
  // For a page that is closing.
  void leave(Page page);

  Tab& add(Level level) { return add(Document(std::move(level))); }
  Tab& add(Document document);
  // For a level that is nowhere else, and so is not closed unasked.
  void addOnlyCopy(Level level) { add(std::move(level)).document().file().markAsOnlyCopy(); }
  // One level of an editable file, which must have it. One that is already open is brought to the front.
  // Null if the file is open in a version without that level, and the designer is told so.
  Tab* add(const VersionPtr& version, int id);
  // The same, once the file has been read. `then` gets null if it could not be, and the designer is told why.
  void open(const LevelRef& ref, bool asRecent = true, const std::function<void(Tab*)>& then = {});
  // Without a question.
  void remove(int id);

  // Looks at its file at once.
  void checkFile(Tab& tab);
  // Every level of the kind with that id has these rules from now on.
  void useKind(const KindPtr& kind);

 private:
  void followFile(Tab& tab);
  void askAboutOutsideChange(Tab& tab);

  Services* services_;
  std::vector<std::unique_ptr<Tab>> tabs_;
  int activeId_ = 0;
  Page page_ = Page::Welcome;
  int lastId_ = 0;
};

}  // namespace parsmith::editor
