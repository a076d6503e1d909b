#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kind/climb.hpp"
#include "core/kind/generator.hpp"
#include "core/kinds/sliding/board.hpp"

namespace parsmith::sliding {

struct Design {
  SmallBoard start;
  // A position of the same blocks that is nearer to a win, where a change is less likely to spoil it.
  SmallBoard nearWin;
  int par = 0;
  // It has too many positions to map, and so was judged only as it stood.
  bool roomy = false;
  // Of its map.
  std::uint32_t positions = 0;
  std::size_t moves = 0;
};

// Climbs towards a board of the wanted par. It maps all the positions of each set of blocks that it tries,
// and starts from one at the right distance from a win, or else from the furthest.
class Climber {
 public:
  using MakeSearch = std::unique_ptr<MoveSearch> (*)(const SmallBoard&, std::string_view off);

  // Boards that have few positions for their par are the quickest to climb by, so it keeps to those if it
  // can.
  Climber(MakeSearch rules, int positionsPerMove, const Recipe& recipe, const Aim& aim, Rng& rng,
          Budget& budget);
  virtual ~Climber() = default;

  std::optional<Design> fresh();
  std::optional<Design> varied(const Design& design);
  std::optional<Flaws> judge(Design& design, int bar);
  std::int64_t work() const { return work_; }

 protected:
  // A won position.
  virtual std::optional<SmallBoard> scatter() = 0;
  // False if there was no room for the change.
  virtual bool vary(SmallBoard& board) = 0;
  // Where else the hero's goal could be. One map serves to try them all.
  virtual std::vector<SmallCells> otherGoals(const SmallBoard& /*board*/) { return {}; }
  // Adds the kind's own flaws. It may stop once they cost more than the bar.
  virtual void inspect(const SmallBoard& board, int par, int bar, Flaws& flaws) = 0;

  // How far the best solution's depth and choices are from what is demanded or wished of them.
  void weighDemands(const SmallBoard& board, int par, Flaws& flaws);
  // A short search, which may end without an answer.
  PathSearch solve(const SmallBoard& board, std::string_view off,
                   int costLimit = std::numeric_limits<int>::max());
  bool hasPar(const SmallBoard& board, int par);

  // One of the cells, or none if there are none.
  SmallCells pickCell(SmallCells cells);
  // Adds that many tiles on cells of `room`. False if it is too small.
  bool addTiles(SmallCells& tiles, int count, SmallCells room);
  bool moveTile(SmallCells& tiles, SmallCells room);

  const Recipe& recipe() const { return *recipe_; }
  Rng& rng() const { return *rng_; }
  Budget& budget() const { return *budget_; }

 private:
  int countIdlePlates(const SmallBoard& board, int par);

  MakeSearch rules_;
  int positionsPerMove_;
  const Recipe* recipe_;
  Window window_;
  std::vector<Demand> demands_;
  int wanted_;
  Rng* rng_;
  Budget* budget_;
  std::int64_t work_ = 0;
  int scatters_ = 0;
};

}  // namespace parsmith::sliding
