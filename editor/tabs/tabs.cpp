#include "editor/tabs/tabs.hpp"

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/system.hpp"

namespace parsmith::editor {

void Tabs::update() {
  for (std::size_t i = 0; i < tabs_.size() && !services_->prompts.waiting(); ++i) followFile(*tabs_[i]);
  for (std::size_t i = tabs_.size(); i-- > 0;) {
    const Tab& tab = *tabs_[i];
    if (tab.document().exists()) continue;
    if (sharesFile(tab)) {
      remove(tab.id());
    } else {
      // The file's history, and any edits in it, would go with its last tab.
      tabs_[i] = std::make_unique<Tab>(tab.id(), tab.document().sibling(1));
    }
  }
  if (Tab* tab = active(); tab != nullptr && !services_->prompts.waiting()) askAboutOutsideChange(*tab);
}

Tab* Tabs::find(int id) const {
  const auto found = std::ranges::find(tabs_, id, [](const auto& tab) { return tab->id(); });
  return found == tabs_.end() ? nullptr : found->get();
}

Tab* Tabs::withFile(const std::string& path) const {
  const auto found =
      std::ranges::find(tabs_, canonicalPath(path), [](const auto& tab) { return tab->document().path(); });
  return found == tabs_.end() ? nullptr : found->get();
}

Tab* Tabs::withLevel(const LevelRef& ref) const {
  const auto found = std::ranges::find(tabs_, LevelRef{canonicalPath(ref.path), ref.id},
                                       [](const auto& tab) { return tab->document().ref(); });
  return found == tabs_.end() ? nullptr : found->get();
}

bool Tabs::sharesFile(const Tab& tab) const {
  return std::ranges::count(tabs_, &tab.document().file(),
                            [](const auto& each) { return &each->document().file(); }) > 1;
}

std::vector<Tab*> Tabs::onePerFile() const {
  std::vector<Tab*> first;
  std::set<const FileDocument*> files;
  for (const auto& tab : tabs_) {
    if (files.insert(&tab->document().file()).second) first.push_back(tab.get());
  }
  return first;
}

std::string Tabs::usualFolder() const {
  Names candidates = services_->preferences.recentFiles;
  if (const Tab* tab = active()) candidates.insert(candidates.begin(), tab->document().path());
  for (const std::string& file : candidates) {
    if (isFolder(folderOf(file))) return folderOf(file);
  }
  return homeFolder();
}

void Tabs::activate(const Tab* tab) {
  if (Tab* leaving = active(); leaving != nullptr && leaving != tab) leaving->settleStroke();
  activeId_ = tab != nullptr ? tab->id() : 0;
  services_->files.suspect();
}

void Tabs::show(Page page) {
  activate(nullptr);
  page_ = page;
}

void Tabs::leave(Page page) {
  const bool wasShowing = isShowing(page);
  if (page_ == page) page_ = Page::Welcome;
  if (wasShowing && !tabs_.empty()) activate(tabs_.back().get());
}

Tab& Tabs::add(Document document) {
  Tab& tab = *tabs_.emplace_back(std::make_unique<Tab>(++lastId_, std::move(document)));
  activate(&tab);
  return tab;
}

Tab* Tabs::add(const VersionPtr& version, int id) {
  const std::string path = canonicalPath(version->source.path);
  if (Tab* tab = withLevel({path, id})) {
    activate(tab);
    return tab;
  }
  Tab* other = withFile(path);
  if (other == nullptr)
    return &add(Document(std::make_shared<FileDocument>(services_->files, path, version), id));
  checkFile(*other);
  if (other->game() != nullptr) {
    activate(other);
    other->followGame();
    other->goToLevel(id);
    return other;
  }
  if (other->document().sibling(id).exists()) return &add(other->document().sibling(id));
  activate(other);
  services_->prompts.notify(fileNameOf(path) + " is open in a version that has no level " +
                            std::to_string(id) + ".");
  return nullptr;
}

void Tabs::open(const LevelRef& ref, bool asRecent, const std::function<void(Tab*)>& then) {
  const auto read = [path = ref.path](const FileReader& reader) { return readVersion(reader, path); };
  services_->files.load(read, [this, ref, asRecent, then](FileVersion version) {
    const Source& source = version.source;
    Tab* tab = withLevel(ref);
    if (tab != nullptr) {
      activate(tab);
    } else if (source.opensAt(ref.id)) {
      tab = add(std::make_shared<const FileVersion>(std::move(version)), ref.id);
      if (tab != nullptr && asRecent) services_->preferences.noteRecent(tab->document().path());
    } else {
      services_->prompts.tellUnreadable(
          source.errors.empty() ? std::vector<Error>{{"It is not a level file.", ref.path}} : source.errors);
    }
    if (then) then(tab);
  });
}

void Tabs::remove(int id) {
  const auto at = std::ranges::find(tabs_, id, [](const auto& tab) { return tab->id(); });
  if (at == tabs_.end()) return;
  const auto next = tabs_.erase(at);
  if (activeId_ != id) return;
  activeId_ = 0;
  if (!tabs_.empty()) activate(next == tabs_.end() ? tabs_.back().get() : next->get());
}

void Tabs::checkFile(Tab& tab) {
  tab.document().file().lookNow();
  followFile(tab);
}

void Tabs::useKind(const KindPtr& kind) {
  for (const auto& tab : tabs_) {
    if (tab->kind().id() == kind->id()) tab->settleStroke();
  }
  for (Tab* tab : onePerFile()) tab->document().file().useKind(kind);
}

void Tabs::followFile(Tab& tab) {
  FileDocument& file = tab.document().file();
  // Only the tab in front can have a drag under way, which may be on any level of this file.
  if (const Tab* front = active();
      front != nullptr && front->stroke() != nullptr && &front->document().file() == &file)
    return;
  const bool wasTroubled = file.trouble() && file.isFileReadable();
  if (file.followFile()) {
    tab.select(std::nullopt);
    services_->prompts.notify(fileNameOf(file.path()) + " was changed outside, and has been read again.");
  } else if (!wasTroubled && file.trouble() && file.isFileReadable()) {
    services_->prompts.notify(fileNameOf(file.path()) + " was changed outside. " + file.trouble()->message);
  }
}

void Tabs::askAboutOutsideChange(Tab& tab) {
  if (!tab.document().file().takeNewOutsideChange()) return;
  const auto load = [this, id = tab.id()] {
    Tab* owner = find(id);
    if (owner == nullptr) return;
    owner->settleStroke();
    owner->select(std::nullopt);
    owner->document().file().lookNow();
    if (!owner->document().file().reload())
      services_->prompts.tell("The file could not be read", "Your edits are still open.");
  };
  services_->prompts.ask(
      {fileNameOf(tab.document().path()) + " was changed outside Parsmith",
       "You have unsaved edits too. If you load the file, Undo brings your edits back. If you keep "
       "them, you will "
       "be asked again before a save replaces the file.",
       {{"Load the file", Question::Weight::Plain, load}, {"Keep my edits"}}});
}

}  // namespace parsmith::editor
