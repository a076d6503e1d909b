#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/analysis/analyse.hpp"
#include "core/analysis/judge.hpp"
#include "core/io/source.hpp"

namespace parsmith::cli {

enum ExitStatus : std::uint8_t { kAllWell = 0, kLevelFails = 1, kBadInput = 2, kOnlyUnknowns = 3 };

struct BatchOptions {
  std::vector<std::string> paths;
  Thoroughness thoroughness = Thoroughness::Full;
  Limits limits;
  unsigned threads = 1;
};

struct GradedLevel {
  const Source* source = nullptr;
  const BoardLine* board = nullptr;
  Report report;

  const Level& level() const { return board->level; }
  std::string place() const { return source->placeOf(*board); }
  std::vector<Problem> problems() const;
};

// Reads and grades everything that a command was given, with a progress bar on a terminal.
class Batch {
 public:
  explicit Batch(const BatchOptions& options);
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  const std::vector<Source>& sources() const { return sources_; }
  // In input order.
  const std::vector<GradedLevel>& levels() const { return levels_; }
  const std::vector<Error>& errors() const { return errors_; }

 private:
  void read(const std::string& path);

  std::vector<Source> sources_;
  std::vector<GradedLevel> levels_;
  std::vector<Error> errors_;
};

void printErrors(const std::vector<Error>& errors);
ExitStatus exitStatus(Grade worst, const std::vector<Error>& errors);

}  // namespace parsmith::cli
