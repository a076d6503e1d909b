#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "core/analysis/analyse.hpp"

namespace parsmith::bench {

// Returns whether it got its whole answer.
using Work = std::function<bool(const Level&)>;
Work grading(Thoroughness thoroughness);

struct Options {
  // Holds bench/plain_bfs.cpp and corpus/. The rows that need them are skipped if it does not.
  std::string sharedFolder;
  // A shell command for another solver. docs/performance.md says what it is given.
  std::string peer;
};

// What a figure is held to.
struct Goal {
  enum class Side : std::uint8_t { AtMost, AtLeast };
  double limit = 0;
  Side side = Side::AtMost;
};

class Table {
 public:
  explicit Table(Options options = {}) : options_(std::move(options)) {}
  const Options& options() const { return options_; }

  // Times the work on the levels of several seeds, and holds the worst to the target.
  void row(const std::string& name, double targetSeconds, const std::function<Level(int)>& levelOf,
           const Work& work);
  // Heads a run of figures.
  static void figuresOf(const std::string& title);
  // `source` says what it was worked out from.
  void figure(const std::string& name, double value, std::optional<Goal> goal, const std::string& source);
  bool allHeld() const { return allHeld_; }

 private:
  Options options_;
  bool allHeld_ = true;
};

void gridlockRows(Table& table);
void klotskiRows(Table& table);
void cubeRows(Table& table);
void heatRows(Table& table);
void tiltRows(Table& table);
void chainRows(Table& table);
void clearRows(Table& table);
void skyRows(Table& table);
void puzzleScriptRows(Table& table);
void ownGameRows(Table& table);
void playtestRows(Table& table);
void batchRows(Table& table);
void generatorRows(Table& table);
void hardRows(Table& table);
void packRows(Table& table);
void adviceRows(Table& table);

}  // namespace parsmith::bench
