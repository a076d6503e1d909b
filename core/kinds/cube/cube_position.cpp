#include "core/base/lists.hpp"
#include "core/base/mutex.hpp"
#include "core/kind/position.hpp"
#include "core/kinds/cube/actions.hpp"
#include "core/kinds/cube/look.hpp"
#include "core/kinds/cube/solver.hpp"

namespace parsmith::cube {
namespace {

// What all the positions of one game share.
class Game {
 public:
  explicit Game(const Level& level) : puzzle(level) {}

  // Cost is counted from the start, so the best finish is the same from anywhere. Keeping it also
  // means that one hint after another leads to the same arrangement.
  Answer best(Budget& budget) const {
    {
      const std::lock_guard lock(mutex_);
      if (proven_) return *proven_;
    }
    Answer answer = findCheapest(puzzle, {}, budget);
    const std::lock_guard lock(mutex_);
    if (!answer.shortfall) proven_ = answer;
    return answer;
  }

  Puzzle puzzle;

 private:
  mutable Mutex mutex_;
  mutable std::optional<Answer> proven_;
};

// A tile's pick id is the number of the tile on which it starts.
class CubePosition final : public Position {
 public:
  CubePosition(std::shared_ptr<const Game> game, Seating seating)
      : game_(std::move(game)), seating_(std::move(seating)) {}

  Standing standing() const override {
    return looseEnds(surface(), pattern()).empty() ? Standing::Won : Standing::Playing;
  }
  int cost() const override { return differences(arrangement(), puzzle().start); }

  Scene scene() const override {
    Picture picture{.pattern = pattern(), .pinned = puzzle().pinned, .won = standing() == Standing::Won};
    picture.picks.resize(surface().tileCount());
    for (int place = 0; place < sizeOf(seating_); ++place) {
      for (int face = 0; face < surface().places()[place].tileCount(); ++face) {
        picture.picks[edgeOf(place, seating_[place], face).tile] = pickOf(seating_[place], face);
      }
    }
    return drawNet(surface(), picture);
  }

  std::vector<Turn> turns() const override {
    std::vector<Turn> all;
    for (int a = 0; a < sizeOf(seating_); ++a) {
      for (int b = a; b < sizeOf(seating_); ++b) {
        const int ways = a == b ? twistCount(surface().places()[a]) - 1 : 1;
        for (int twists = 1; twists <= ways && isLegal(a, b); ++twists) all.push_back(turnOf(a, b, twists));
      }
    }
    return all;
  }

  std::vector<Turn> turnsOf(PickId pick) const override {
    std::vector<Turn> turns;
    for (int place = 0; place < sizeOf(seating_); ++place) {
      if (pick < 0 || pick >= surface().tileCount() || seating_[place].from != surface().placeOf(pick))
        continue;
      for (int other = 0; other < sizeOf(seating_); ++other) {
        if (isLegal(place, other)) turns.push_back(turnOf(place, other));
      }
    }
    return turns;
  }

  // A replay may pass through a joined arrangement on its way to another, so a win stops nothing here.
  std::optional<Turn> play(std::string_view action) const override {
    std::vector<int> named;
    for (int place = 0; place < sizeOf(seating_); ++place) {
      if (action.find(shortName(surface(), place)) != std::string_view::npos) named.push_back(place);
    }
    if (named.empty() || !isLegal(named.front(), named.back())) return std::nullopt;
    for (int twists = 1; twists < twistCount(surface().places()[named.front()]); ++twists) {
      if (Turn turn = turnOf(named.front(), named.back(), twists); turn.action == action) return turn;
    }
    return std::nullopt;
  }

  Outcome finish(Budget& budget) const override { return outcomeOf(puzzle(), seating_, game_->best(budget)); }

  Solution asSolution() const { return solutionOf(puzzle(), unmoved(surface()), arrangement()); }
  FactIds facts() const { return factsOfArrangement(puzzle(), arrangement()); }

 private:
  const Puzzle& puzzle() const { return game_->puzzle; }
  const Surface& surface() const { return *puzzle().surface; }
  Arrangement arrangement() const { return seated(surface(), puzzle().start, seating_); }
  Pattern pattern() const { return patternOf(surface(), arrangement()); }

  bool isLegal(int a, int b) const {
    return !puzzle().pinned[a] && !puzzle().pinned[b] &&
           surface().places()[a].tileCount() == surface().places()[b].tileCount();
  }

  // Where the first port of one of a piece's tiles lies, with the piece so seated in that place.
  Edge edgeOf(int place, Seat seat, int face) const {
    const Place& there = surface().places()[place];
    return there.ports[twistedPort(surface(), there, 4 * face, seat.twists)];
  }
  PickId pickOf(Seat seat, int face) const { return edgeOf(seat.from, {}, face).tile; }

  // One place is a turn, and two are a swap.
  Turn turnOf(int a, int b, int twists = 1) const {
    Seating next = seating_;
    std::swap(next[a], next[b]);
    if (a == b) next[a].twists = (next[a].twists + twists) % twistCount(surface().places()[a]);
    Turn turn{.action = a == b ? turnAction(surface(), a, twists) : swapAction(surface(), a, b)};
    for (const auto& [from, to] :
         a == b ? std::vector{std::pair(a, a)} : std::vector{std::pair(a, b), std::pair(b, a)}) {
      for (int face = 0; face < surface().places()[a].tileCount(); ++face) {
        const Edge before = edgeOf(from, seating_[from], face);
        const Edge after = edgeOf(to, next[to], face);
        const int quarters = (static_cast<int>(after.side) - static_cast<int>(before.side) + 5) % 4 - 1;
        turn.motions.push_back({pickOf(seating_[from], face),
                                {{}, Vec::of(surface().cellOf(after.tile) - surface().cellOf(before.tile))},
                                0,
                                quarters});
      }
    }
    turn.place = Vec::centreOf(surface().cellOf(edgeOf(b, next[b], 0).tile));
    turn.after = std::make_shared<CubePosition>(game_, std::move(next));
    return turn;
  }

  std::shared_ptr<const Game> game_;
  Seating seating_;
};

CubePosition positionAfter(const Level& level, const Names& actions) {
  PositionPtr position = startPosition(level);
  for (const std::string& action : actions) position = position->play(action).value().after;
  return static_cast<const CubePosition&>(*position);
}

}  // namespace

PositionPtr startPosition(const Level& level) {
  return std::make_shared<CubePosition>(std::make_shared<const Game>(level), unmoved(surfaceOf(level)));
}

FactIds factsOfGame(const Level& level, const Names& actions) {
  return positionAfter(level, actions).facts();
}

Solution reviewGame(const Level& level, const Names& actions) {
  Solution solution = positionAfter(level, actions).asSolution();
  solution.actions = actions;
  return solution;
}

}  // namespace parsmith::cube
