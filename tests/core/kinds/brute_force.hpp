#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/level.hpp"

namespace parsmith::test {

// The sliding-block rules a second time, on rows of characters, as plainly as they can be put.
// It shares no code with the solver.
class BruteForce {
 public:
  explicit BruteForce(const Level& level);

  std::optional<int> par(const std::string& off = "") const;
  int states() const;

  struct Enumeration {
    long long shortest = 0;
    long long solutions = 0;
    double chanceOfPar = 0;
    // The cost and count of each strategy, sorted.
    std::vector<std::pair<int, long long>> clusters;
  };
  // Tries every sequence of up to par + 2 moves.
  Enumeration enumerate(int par) const;

 private:
  using Words = std::set<std::string>;
  struct State {
    Names pieces;
    std::set<char> keys;
  };
  struct Move {
    State next;
    Words facts;
    Words mechanics;
  };
  using Tallies = std::map<std::pair<int, Words>, long long>;

  char tileAt(Point cell) const { return tiles_.empty() ? '.' : tiles_[cell.y][cell.x]; }
  static std::vector<Point> cellsOf(const State& state, const std::string& labels);
  std::optional<State> stepped(const State& state, const std::string& labels, Point step) const;
  void addKeys(State& state, const std::vector<Point>& cells) const;
  void addSlides(const State& state, const std::string& labels, Direction direction,
                 std::vector<Move>& moves) const;
  void addPaths(const State& state, const std::string& labels, std::vector<Move>& moves) const;
  Move moveTo(State next, const std::string& labels, Direction direction, Words mechanics) const;
  std::vector<Move> movesFrom(const State& state) const;
  bool isWon(const State& state) const;
  std::string identityOf(const State& state) const;
  // Returns the depth of the first win if `stopAtWin`, and counts the states that it saw.
  std::optional<int> search(const std::string& off, bool stopAtWin, int& seenCount) const;
  void walk(const State& state, const Words& facts, int cost, double chance, int par, Enumeration& result,
            Tallies& tallies) const;

  Level level_;
  bool gridlock_;
  Names tiles_;
  State start_;
  Names bodies_;
};

}  // namespace parsmith::test
