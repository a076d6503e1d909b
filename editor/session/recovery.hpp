#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/generate/generator_session.hpp"
#include "editor/session/journal.hpp"
#include "editor/tabs/tabs.hpp"

namespace parsmith::editor {

// Keeps unsaved work safe from a kill, and offers it back.
class Recovery {
 public:
  // An untitled level that is one of the samples is not work.
  Recovery(Services& services, Tabs& tabs, const GeneratorSession& generator, Batch& batch,
           const std::vector<Level>& samples)
      : services_(&services), tabs_(&tabs), generator_(&generator), batch_(&batch), samples_(&samples) {}

  // From now on unsaved work is copied there. What an earlier run left there is offered back.
  void keepJournalIn(const std::string& folder);
  // Call it every frame.
  void update();
  // The designer has quit, and has answered for all that is unsaved.
  void discardAll() { discarded_ = true; }
  // The last thing before the editor ends. What is unsaved stays in the journal, unless it was discarded.
  void closeJournal();
  bool isBackedUp() const { return journal_ && journal_->isUpToDate(); }
  std::optional<double> nextBackupAt() const { return journal_ ? journal_->retryAt() : std::nullopt; }

 private:
  bool isShipped(const Level& level) const;
  Journal::Work unsavedWork() const;
  void useCurrentRules(Level& level) const;
  void restorePastes();
  void restoreLeftBehind();

  Services* services_;
  Tabs* tabs_;
  const GeneratorSession* generator_;
  Batch* batch_;
  const std::vector<Level>* samples_;
  std::optional<Journal> journal_;
  bool discarded_ = false;
};

}  // namespace parsmith::editor
