// The part of Workspace that keeps unsaved work safe from a kill.
#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/registry.hpp"
#include "core/platform/files.hpp"
#include "editor/session/samples.hpp"
#include "editor/session/workspace.hpp"

namespace parsmith::editor {
namespace {

// Any other level without a file was pasted or generated, and is work too.
bool isShipped(const Level& level) { return contains(samples(), level) || level == level.kind->starter(); }

}  // namespace

Journal::Entries Workspace::unsavedWork() const {
  Journal::Entries entries;
  for (const auto& tab : tabs_) {
    const Document& document = tab->document();
    if (!quit_ && (document.hasUnsavedEdits() || (document.path().empty() && !isShipped(document.saved()))))
      entries[tab->id()] = {document.committed(), document.path(), document.savedBytes()};
  }
  int number = 0;
  for (const GeneratorSession::GeneratedLevel& made : generator_.levels()) {
    --number;
    if (!quit_ && made.kept && !made.inPack) entries[number] = {made.level};
  }
  return entries;
}

void Workspace::keepJournalIn(const std::string& folder) {
  const auto& left = journal_.emplace(scheduler_, folder).leftBehind();
  if (left.empty()) return;
  Names titles;
  for (const Journal::Entry& entry : left)
    titles.push_back("•  " + documentOf(entry).title() +
                     (entry.path.empty() ? "" : "  (" + entry.path + ")"));
  prompts_.ask({"Restore your unsaved work?",
                fmt::format("Parsmith was stopped before {} could be saved.\n\n{}",
                            counted(sizeOf(left), "level"), joined(titles, "\n")),
                {{"Restore", Question::Weight::Usual, [this] { restoreLeftBehind(); }},
                 {"Discard", Question::Weight::Destructive, [this] { journal_->discardLeftBehind(); }},
                 {"Ask next time"}}});
}

void Workspace::restoreLeftBehind() {
  if (!journal_) return;
  for (Journal::Entry entry : journal_->leftBehind()) {
    // One file has one tab, so a second version of it comes back untitled.
    const Tab* holder = entry.path.empty() ? nullptr : tabWithFile(entry.path);
    if (holder != nullptr && holder->document().hasUnsavedEdits()) {
      entry.path.clear();
    } else if (holder != nullptr) {
      remove(holder->id());
    }
    addTab(documentOf(entry)).document().followFile();
  }
  if (journal_->keepNow(unsavedWork())) journal_->discardLeftBehind();
}

void Workspace::updateJournal() {
  if (const auto error = journal_ ? journal_->keep(unsavedWork()) : std::nullopt) {
    prompts_.tell(
        "Unsaved work is not being backed up",
        error->describe() + "\n\nYou can go on, but save often: what is unsaved would not survive a crash.");
  }
}

void Workspace::closeJournal() {
  if (journal_) std::ignore = journal_->keepNow(unsavedWork());
}

}  // namespace parsmith::editor
