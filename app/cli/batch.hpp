#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/analyse.hpp"
#include "core/analysis/judge.hpp"
#include "core/analysis/pack/promises.hpp"
#include "core/formats/pack_levels.hpp"
#include "core/jobs/scheduler.hpp"

namespace parsmith::cli {

enum ExitStatus : std::uint8_t { kAllWell = 0, kLevelFails = 1, kBadInput = 2, kOnlyUnknowns = 3 };

inline constexpr const char* kPackName = "pack.pack.json";

// How a command reads what it is given.
struct Inputs {
  FileReader reader;
  ReadOptions options;
  // The one level that is wanted of each file, from 1.
  std::optional<int> level;

  // A file or, for "-", standard input.
  Source read(const std::string& path) const;
  // For a command that takes a single level.
  Result<const BoardLine*> oneLevelOf(const Source& source, std::string_view command) const;
};

// What a command may spend.
struct Effort {
  // For each level.
  Limits limits;
  unsigned threads = defaultThreadCount();

  // A limit for one level that is above the usual memory for all is taken at its word.
  Scheduler scheduler() const { return Scheduler({threads, std::max(limits.bytes, defaultMemory())}); }
};

struct BatchOptions {
  std::vector<std::string> paths;
  Thoroughness thoroughness = Thoroughness::Full;
  Effort effort;
  // Packs are held to their promises.
  bool promises = true;
  // In place of each pack's own thresholds.
  std::optional<int> nearCells;
  std::optional<int> nearItems;
};

struct GradedLevel : Grading {
  const Source* source = nullptr;
  const BoardLine* board = nullptr;

  const Level& level() const { return board->level; }
  std::string place() const { return source->placeOf(*board); }
};

struct GradedPack {
  std::string path;
  Pack pack;
  // For each entry, its place among the batch's sources.
  std::vector<LevelPlace> places;
  std::vector<PackProblem> problems;
};

// Reads and grades everything that a command was given, with a progress bar on a terminal.
class Batch {
 public:
  Batch(const Inputs& inputs, const BatchOptions& options);
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  const std::vector<Source>& sources() const { return sources_; }
  // In input order.
  const std::vector<GradedLevel>& levels() const { return levels_; }
  const std::vector<GradedPack>& packs() const { return packs_; }
  const std::vector<Error>& errors() const { return errors_; }

 private:
  void read(const std::string& path);
  // A pack's levels are read too, but for those that are in `known` already.
  void add(Source source, const std::map<std::string, std::size_t>& known = {});
  void choose(const LevelPlace& place);
  void readFolder(const std::vector<std::string>& files);
  void checkPromises(const BatchOptions& options);

  const Inputs* inputs_;
  std::vector<Source> sources_;
  // The levels to grade, each with its place among `levels_`.
  std::map<LevelPlace, std::size_t> chosen_;
  std::vector<GradedLevel> levels_;
  std::vector<GradedPack> packs_;
  std::vector<Error> errors_;
};

void printProblem(const std::string& place, const Problem& problem);
void printErrors(const std::vector<Error>& errors);
void printWarnings(const Source& source);
// Prints the error.
ExitStatus refuse(const Error& error);
// For the file that would come after the last one written.
void tellIfLeftOver(const std::string& path);
ExitStatus exitStatus(Grade worst, const std::vector<Error>& errors);

}  // namespace parsmith::cli
