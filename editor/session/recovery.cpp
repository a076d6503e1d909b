#include "editor/session/recovery.hpp"

#include <fmt/format.h>

#include <tuple>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {
namespace {

std::optional<Tracing> tracingOn(const Tabs& tabs, const Document& document) {
  for (const auto& tab : tabs.all()) {
    if (&tab->document().file() == &document.file() && tab->document().ref() == document.ref())
      return tab->tracing();
  }
  return std::nullopt;
}

}  // namespace

// Any other level without a file was pasted or generated, and is work too.
bool Recovery::isShipped(const Level& level) const {
  return contains(*samples_, level) || level == level.kind->starter();
}

Journal::Work Recovery::unsavedWork() const {
  if (discarded_) return {};
  Journal::Entries entries;
  for (const Tab* tab : tabs_->onePerFile()) {
    const FileDocument& file = tab->document().file();
    if (const Document& document = tab->document(); document.game()) {
      const std::optional<Tracing> tracing = tracingOn(*tabs_, document);
      if (file.hasUnsavedEdits() || tracing)
        entries[{tab->id(), document.ref().id}] = {document.committed(), document.ref(), file.savedBytes(),
                                                   tracing, document.game()};
      continue;
    }
    const bool wholly =
        file.fileHasChanged() ||
        (file.path().empty() && (file.hasUnsavedEdits() || !isShipped(tab->document().saved())));
    for (int id = 1; id <= sizeOf(file.contents().levels); ++id) {
      const Document document = tab->document().sibling(id);
      const std::optional<Tracing> tracing = tracingOn(*tabs_, document);
      if (wholly || tracing || id > sizeOf(file.saved().levels) || document.committed() != document.saved())
        entries[{tab->id(), id}] = {document.committed(), document.ref(), file.savedBytes(), tracing};
    }
  }
  int number = 0;
  for (const GeneratorSession::GeneratedLevel& made : generator_->levels()) {
    --number;
    if (made.kept && !made.inPack) entries[{number, 1}] = {made.level};
  }
  return {std::move(entries), batch_->pastedRows()};
}

void Recovery::keepJournalIn(const std::string& folder) {
  const auto& left = journal_.emplace(services_->scheduler, services_->files.reader(), folder).leftBehind();
  if (left.empty() && journal_->leftPastes().empty()) return;
  Names titles;
  for (const Journal::Entry& entry : left)
    titles.push_back("•  " + documentOf(services_->files, entry).title() +
                     (entry.ref.path.empty() ? "" : "  (" + entry.ref.path + ")"));
  int pasted = 0;
  for (const Source& paste : journal_->leftPastes()) pasted += sizeOf(paste.boards);
  if (pasted > 0) titles.push_back("•  " + counted(pasted, "pasted board"));
  services_->prompts.ask(
      {"Restore your unsaved work?",
       fmt::format(
           "Parsmith was stopped before {} could be saved.\n\n{}",
           std::ranges::any_of(left, [](const Journal::Entry& entry) { return entry.game != nullptr; })
               ? "this"
               : counted(sizeOf(left) + pasted, "level"),
           joined(titles, "\n")),
       {{"Restore", Question::Weight::Usual, [this] { restoreLeftBehind(); }},
        {"Discard", Question::Weight::Destructive, [this] { journal_->discardLeftBehind(); }},
        {"Ask next time"}}});
}

void Recovery::restorePastes() {
  if (!journal_ || journal_->leftPastes().empty()) return;
  std::vector<FileVersion> pastes;
  for (const Source& paste : journal_->leftPastes()) {
    pastes.push_back({.source = paste});
    for (BoardLine& board : pastes.back().source.boards) useCurrentRules(board.level);
  }
  batch_->add(std::move(pastes));
  tabs_->show(Page::Batch);
}

// They may have changed since the journal was read.
void Recovery::useCurrentRules(Level& level) const {
  if (KindPtr kind = services_->kinds().find(level.kind->id())) level.kind = std::move(kind);
}

void Recovery::restoreLeftBehind() {
  if (!journal_) return;
  restorePastes();
  std::vector<LevelRef> restored;
  std::vector<int> tabIds;
  for (Journal::Entry entry : journal_->leftBehind()) {
    useCurrentRules(entry.level);
    std::string& path = entry.ref.path;
    if (documentOf(services_->files, entry).path().empty()) path.clear();
    const Tab* holder = path.empty() ? nullptr : tabs_->withFile(path);
    const bool isRestored = holder != nullptr && contains(tabIds, holder->id());
    if (isRestored && !entry.game && !contains(restored, entry.ref) &&
        holder->document().file().savedBytes() == entry.savedBytes) {
      tabs_->add(holder->document().sibling(entry.ref.id)).document().commit(kRestoreStep, entry.level);
    } else {
      // One file has one document, so a second version of it comes back untitled.
      if (holder != nullptr && (isRestored || holder->document().hasUnsavedEdits())) path.clear();
      while (const Tab* clean = path.empty() ? nullptr : tabs_->withFile(path)) tabs_->remove(clean->id());
      tabIds.push_back(tabs_->add(documentOf(services_->files, entry)).id());
    }
    tabs_->active()->tracing() = entry.tracing;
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
