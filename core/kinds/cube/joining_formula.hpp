#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/kinds/cube/puzzle.hpp"

namespace parsmith::cube {

// The joined arrangements of a puzzle, as clauses for the SAT solver CaDiCaL. It takes some milliseconds to
// set up, and then settles in moments what JoiningSearch could not in hours. It keeps what it learns from one
// question to the next.
class JoiningFormula {
 public:
  // `mayGoOn` is asked about ten thousand times a second.
  JoiningFormula(const Puzzle& puzzle, bool avoidsDrawing, std::function<bool()> mayGoOn);
  ~JoiningFormula();

  // With neither, it gave up.
  struct Reply {
    std::optional<Arrangement> found;
    bool isRefuted = false;
  };
  // Whether one differs from the start in at most that many places. It gives up after so many conflicts.
  Reply seek(int mostChanges, int conflicts);

 private:
  class Clauses;
  std::unique_ptr<Clauses> clauses_;
};

}  // namespace parsmith::cube
