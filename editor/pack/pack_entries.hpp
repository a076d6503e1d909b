#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/analysis/pack/promises.hpp"
#include "core/formats/source.hpp"
#include "core/jobs/feed.hpp"
#include "core/platform/files.hpp"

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
  FileStamp stamp;
  // Null until it has been read.
  std::shared_ptr<const Source> source;
  // Of exactly that source.
  std::optional<EntryCheck> check;

  // Null if it has not been read, or cannot be.
  const Level* level() const {
    return source && !source->boards.empty() ? &source->boards.front().level : nullptr;
  }
  // Par is proven, and the file states another or none.
  bool lacksProvenPar() const { return check && check->par && check->par != level()->par; }
  // Made when it is first asked for. It needs a level.
  const Scene& thumbnail() const;
  mutable std::optional<Scene> picture;
};

// Reads and checks a pack's level files in the background, and again whenever one changes.
class PackEntries {
 public:
  PackEntries(Scheduler& scheduler, std::string packPath, Limits limits);

  // Starts on any that are new.
  void want(const Names& entries);
  // Forgets what it knew of files that have changed. Returns whether there were any.
  bool followFiles();
  // Takes in what has arrived. Returns whether anything did.
  bool update();
  // Checks those again that the solver could not settle, with a larger budget.
  void tryLonger();

  const PackEntry& at(const std::string& entry) const { return files_.at(entry); }
  bool busy() const { return feed_.running(); }

 private:
  struct News {
    std::string entry;
    PackEntry file;
  };
  void restart();

  Scheduler* scheduler_;
  std::string packPath_;
  Limits limits_;
  Names wanted_;
  std::map<std::string, PackEntry> files_;
  Feed<News> feed_;
};

}  // namespace parsmith::editor
