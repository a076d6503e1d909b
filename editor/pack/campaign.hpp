#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/analysis/pack/lessons.hpp"
#include "core/analysis/pack/promises.hpp"
#include "core/jobs/job.hpp"
#include "editor/document/file_document.hpp"
#include "editor/pack/pack_entries.hpp"

namespace parsmith::editor {

// How one promise stands. `Kept` is proven.
enum class Promise : std::uint8_t { Checking, Kept, Unknown, Broken };

struct ParFix {
  std::string label;
  VersionPtr version;
  std::size_t board = 0;
  int par = 0;
  std::string_view doubt;
};

// The open pack. Every change is written to its file at once, so it never has unsaved edits.
class Campaign {
 public:
  Campaign(Services& services, const VersionPtr& version);

  std::string path() const { return file_.path(); }
  const Pack& pack() const { return *file_.contents().pack; }
  std::string title() const;
  // Entries are numbered from 0, through all regions.
  int size() const { return static_cast<int>(entries_.size()); }
  const std::string& entry(int index) const { return entries_[index]; }
  const PackEntry& file(int index) const { return files_.at(entries_[index]); }
  std::string nameOf(int index) const;
  // The first entry that is this level. Its path must be canonical.
  std::optional<int> indexOf(const LevelRef& level) const;
  bool listsLevelOf(const std::string& path) const;

  // Call it every frame. It never waits.
  void update();
  // A pack that has changed on disk is read again, as an undo step, and this returns true.
  bool followFile();
  // Does not wait for the monitor to notice changes. It is for just before the pack is built on.
  void lookNow();

  // Why the pack's own file can no longer be read, or empty.
  std::string trouble() const { return file_.trouble() ? file_.trouble()->describe() : ""; }

  // Each fails, and changes nothing, if the file cannot be written or holds changes from elsewhere.
  // With `amend`, it replaces the last step if that has the same name, as typing does.
  Result<void> edit(const std::string& name, Pack pack, bool amend = false);
  // A step for changes that have been made. Undoing it spares a file that has changed again since.
  void recordChanges(const std::string& name, std::vector<FileChange> changes);
  // These two list the files that they spared.
  Result<Names> undo() { return goBy(-1); }
  Result<Names> redo() { return goBy(1); }
  const FileDocument& history() const { return file_; }

  // All of these are about the pack and its files as they were last seen.
  int checked() const { return checked_; }
  bool busy() const { return files_.busy() || copySearch_.running(); }
  const std::vector<LevelFacts>& facts() const { return facts_; }
  const std::vector<int>& flawed() const { return flawed_; }
  const std::vector<PackProblem>& copies() const { return copies_; }
  const std::vector<PackProblem>& drops() const { return drops_; }
  const std::vector<PackProblem>& gaps() const { return gaps_; }
  const std::vector<Course>& courses() const { return courses_; }
  // The mechanics that it is the first to require.
  const Names& lessonsOf(int index) const { return lessons_[index]; }
  const LevelNotes& notesOn(int index) const { return pack().notesOn(entries_[index]); }
  bool mayBeEasier(int index) const { return notesOn(index).isBreather || !lessonsOf(index).empty(); }
  Promise soundness() const;
  Promise distinctness() const;
  Promise rise() const;
  void tryLonger();

  Pack sortedByDifficulty() const;
  // Each file whose proven par is not the one that it states.
  std::vector<ParFix> parFixes() const;
  bool anyParToFix() const;

 private:
  Result<void> write(const Pack& pack);
  Result<Names> goBy(int offset);
  void adoptPack();
  void locateEntries();
  void review();

  Services* services_;
  FileDocument file_;
  Names entries_;
  // The first entry that is each level, whatever links lead there.
  std::map<std::pair<std::string, int>, int> entryOfLevel_;
  PackEntries files_;

  double nextReview_ = 0;
  int checked_ = 0;
  std::vector<LevelFacts> facts_;
  std::vector<int> flawed_;
  std::vector<Course> courses_;
  std::vector<Names> lessons_;
  std::vector<PackProblem> drops_;
  std::vector<PackProblem> gaps_;
  std::vector<PackProblem> copies_;
  // What `copies_` and the search are about.
  std::pair<std::vector<SignaturePtr>, Thresholds> compared_;
  Job<std::vector<PackProblem>> copySearch_;
};

// Takes an entry out, and puts it before the entry `before` of a region, counted as they stand now.
Pack withEntryMoved(Pack pack, int entry, int region, int before);
Pack withoutEntry(Pack pack, int entry);
// These two take each entry that has one of the names.
Pack withoutEntries(Pack pack, const std::set<std::string>& names);
Pack withEntriesAtEndOf(Pack pack, const std::set<std::string>& names, int region);
// At the end. A pack that is still as new gets regions to suit.
Pack withEntries(Pack pack, const Names& entries);
// Its entries join the region before it or, for the first, the one after.
Pack withoutRegion(Pack pack, int region);

}  // namespace parsmith::editor
