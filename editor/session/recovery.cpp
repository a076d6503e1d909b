#include "editor/session/recovery.hpp"

#include <fmt/format.h>

#include <tuple>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {

// Any other level without a file was pasted or generated, and is work too.
bool Recovery::isShipped(const Level& level) const {
  return contains(*samples_, level) || level == level.kind->starter();
}

Journal::Entries Recovery::unsavedWork() const {
  Journal::Entries entries;
  if (discarded_) return entries;
  for (const Tab* tab : tabs_->onePerFile()) {
    const FileDocument& file = tab->document().file();
    const bool wholly =
        file.fileHasChanged() ||
        (file.path().empty() && (file.hasUnsavedEdits() || !isShipped(tab->document().saved())));
    for (int id = 1; id <= sizeOf(file.contents().levels); ++id) {
      const Document document = tab->document().sibling(id);
      if (wholly || id > sizeOf(file.saved().levels) || document.committed() != document.saved())
        entries[{tab->id(), id}] = {document.committed(), document.ref(), file.savedBytes()};
    }
  }
  int number = 0;
  for (const GeneratorSession::GeneratedLevel& made : generator_->levels()) {
    --number;
    if (made.kept && !made.inPack) entries[{number, 1}] = {made.level};
  }
  return entries;
}

void Recovery::keepJournalIn(const std::string& folder) {
  const auto& left = journal_.emplace(services_->scheduler, services_->files.reader(), folder).leftBehind();
  if (left.empty()) return;
  Names titles;
  for (const Journal::Entry& entry : left)
    titles.push_back("•  " + documentOf(services_->files, entry).title() +
                     (entry.ref.path.empty() ? "" : "  (" + entry.ref.path + ")"));
  services_->prompts.ask(
      {"Restore your unsaved work?",
       fmt::format("Parsmith was stopped before {} could be saved.\n\n{}", counted(sizeOf(left), "level"),
                   joined(titles, "\n")),
       {{"Restore", Question::Weight::Usual, [this] { restoreLeftBehind(); }},
        {"Discard", Question::Weight::Destructive, [this] { journal_->discardLeftBehind(); }},
        {"Ask next time"}}});
}

void Recovery::restoreLeftBehind() {
  if (!journal_) return;
  std::vector<LevelRef> restored;
  std::vector<int> tabIds;
  for (Journal::Entry entry : journal_->leftBehind()) {
    if (KindPtr kind = services_->kinds().find(entry.level.kind->id())) entry.level.kind = std::move(kind);
    std::string& path = entry.ref.path;
    if (documentOf(services_->files, entry).path().empty()) path.clear();
    const Tab* holder = path.empty() ? nullptr : tabs_->withFile(path);
    const bool isRestored = holder != nullptr && contains(tabIds, holder->id());
    if (isRestored && !contains(restored, entry.ref) &&
        holder->document().file().savedBytes() == entry.savedBytes) {
      tabs_->add(holder->document().sibling(entry.ref.id)).document().commit(kRestoreStep, entry.level);
    } else {
      // One file has one document, so a second version of it comes back untitled.
      if (holder != nullptr && (isRestored || holder->document().hasUnsavedEdits())) path.clear();
      while (const Tab* clean = path.empty() ? nullptr : tabs_->withFile(path)) tabs_->remove(clean->id());
      tabIds.push_back(tabs_->add(documentOf(services_->files, entry)).id());
    }
    restored.push_back(entry.ref);
  }
  for (const int id : tabIds) {
    FileDocument& file = tabs_->find(id)->document().file();
    file.lookNow();
    file.followFile();
  }
  if (journal_->keepNow(unsavedWork())) journal_->discardLeftBehind();
}

void Recovery::update() {
  if (const auto error = journal_ ? journal_->keep(unsavedWork()) : std::nullopt) {
    services_->prompts.tell(
        "Unsaved work is not being backed up",
        error->describe() + "\n\nYou can go on, but save often: what is unsaved would not survive a crash.");
  }
}

void Recovery::closeJournal() {
  if (journal_) std::ignore = journal_->keepNow(unsavedWork());
}

}  // namespace parsmith::editor
