#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/analysis/grading.hpp"
#include "editor/document/services.hpp"

namespace parsmith::editor {

// What the solver found in one level file.
struct EntryCheck {
  Grade grade = Grade::Unknown;
  std::optional<int> par;
  // "Wrong par", and the sentence behind it. Empty if it passes.
  std::string flaw;
  std::string message;
  // "from an unintended solution", if par is or may be.
  std::string_view parDoubt;
  LevelFacts facts;
};

// One level file of a pack, as it is on disk.
struct PackEntry {
  WatchedPtr watched;
  // Null until it has been read.
  VersionPtr version;
  // Of exactly that version.
  std::optional<EntryCheck> check;
  // Its place among the file's levels, once that has been read.
  Result<std::size_t> board = fail({});

  LevelRef ref() const { return {canonicalPath(watched->path), static_cast<int>(board.value_or(0)) + 1}; }
  const Source* source() const { return version ? &version->source : nullptr; }
  // Null if it has not been read, or cannot be.
  const Level* level() const;
  // Par is proven, and the file states another or none.
  bool lacksProvenPar() const { return check && check->par && check->par != level()->par; }
  // Made when it is first asked for. It needs a level.
  const Scene& thumbnail(bool forPlayers = false) const;

  mutable std::optional<Scene> picture;
  mutable bool pictureIsForPlayers = false;
};

// Checks a pack's level files in the background, and again whenever one changes.
class PackEntries {
 public:
  PackEntries(Services& services, std::string packPath)
      : services_(&services), packPath_(std::move(packPath)), limits_(services.limits) {}

  // Starts on any that are new, and forgets those that are not among them.
  void want(const Names& entries);
  // All are checked again if that is another metric than before.
  void rateBy(const std::string& curve);
  // Takes in new versions and their checks. Returns whether there were any.
  bool update();
  // Forgets at once what it knew of files that have changed.
  void lookNow();
  // Checks those again that the solver could not settle, with a larger budget.
  void tryLonger();

  const PackEntry& at(const std::string& entry) const { return files_.at(entry); }
  bool isReading() const { return unread_ > 0; }
  bool busy() const { return feed_.running() || isReading(); }
  // Whether any file has been read anew since this was last asked.
  bool takeReread() { return std::exchange(reread_, false); }

 private:
  struct Checked {
    std::string entry;
    VersionPtr version;
    Result<std::size_t> board;
    std::optional<EntryCheck> check;
  };

  void restart();

  Services* services_;
  std::string packPath_;
  Limits limits_;
  std::string curve_;
  Names wanted_;
  std::map<std::string, PackEntry> files_;
  int unread_ = 0;
  bool reread_ = false;
  bool due_ = false;
  Feed<Checked> feed_;
};

}  // namespace parsmith::editor
