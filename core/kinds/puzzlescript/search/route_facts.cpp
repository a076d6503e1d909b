#include "core/kinds/puzzlescript/search/route_facts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/search/row_table.hpp"
#include "core/kinds/puzzlescript/search/shifts.hpp"

namespace parsmith::puzzlescript {
namespace {

// What one of the corridor's moves does to the things that bear on winning.
struct Effect {
  Ids rules;
  std::vector<Shift> shifts;
};

Effect effectOf(const Played& played, const Game& game, const Bearing& bearing) {
  Effect effect{.shifts = shiftsOf(played.events, game)};
  std::erase_if(effect.shifts,
                [&](const Shift& shift) { return !bearing.layers[game.layerOf(shift.object)]; });
  for (const Event& event : played.events) {
    if (event.sort == Event::Sort::Fired && bearing.rules[event.object]) addOnce(effect.rules, event.object);
  }
  return effect;
}

// By edge. Each node comes after one that leads to it, so its board is known by the time it is needed.
std::optional<std::vector<Effect>> replayAll(const Corridor& corridor, const Plan& plan,
                                             const Bearing& bearing, const Snapshot& start, std::size_t& held,
                                             Budget& budget) {
  std::vector<Effect> effects;
  std::map<std::size_t, Snapshot> due{{0, start}};
  Player player(plan, budget);
  for (std::size_t node = 0; node < corridor.nodes.size(); ++node) {
    if (node % 64 == 0 && !budget.allows(held + due.size() * start.objects.size() * sizeof(Word)))
      return std::nullopt;
    const Snapshot from = std::move(due.extract(node).mapped());
    for (std::size_t i = corridor.nodes[node].firstEdge; i < corridor.nodes[node].lastEdge; ++i) {
      Played played = player.press(from, static_cast<Way>(corridor.edges[i].move));
      if (played.ending == Ending::Stopped) return std::nullopt;
      effects.push_back(effectOf(played, *plan.game, bearing));
      held += 3 * sizeof(Effect) + effects.back().shifts.capacity() * sizeof(Shift);
      if (corridor.edges[i].to > node) due.try_emplace(corridor.edges[i].to, std::move(played.after));
    }
  }
  return effects;
}

struct Piece {
  int object;
  int cell;
  // A win condition says where it must be.
  bool placed;
  bool mustGo;
};

bool isPlaced(int object, const Game& game) {
  return std::ranges::any_of(game.winConditions, [&](const WinCondition& condition) {
    return condition.place && condition.amount != WinCondition::Amount::No &&
           (contains(condition.subject.objects, object) || contains(condition.place->objects, object));
  });
}

bool mustGo(int object, const Game& game) {
  return std::ranges::any_of(game.winConditions, [&](const WinCondition& condition) {
    return condition.amount == WinCondition::Amount::No && contains(condition.subject.objects, object);
  });
}

// Players, and what they wear or carry, move in every solution. Terrain changes wherever a player happens to
// pass.
bool tellsRoutesApart(const Shift& shift, const Board& board, const Game& game) {
  const auto isPlayer = [&](int object) { return contains(game.player.objects, object); };
  return std::ranges::none_of(board.cells[shift.from], isPlayer) && !isTerrain(shift.object, board);
}

// Those that some move does something to. `board` is the level once its opening turn has run.
std::vector<Piece> piecesOf(const Board& board, const std::vector<Effect>& effects, const Plan& plan) {
  const Game& game = *plan.game;
  std::set<std::pair<int, int>> tried;
  std::map<std::pair<int, int>, Piece> pieces;
  for (const Effect& effect : effects) {
    for (const Shift& shift : effect.shifts) {
      if (!contains(board.cells[shift.from], shift.object) || !tried.emplace(shift.from, shift.object).second)
        continue;
      const auto isIt = [&](int drawn) { return game.layerOf(drawn) == game.layerOf(shift.object); };
      const Piece piece{shift.object, shift.from, isPlaced(shift.object, game), mustGo(shift.object, game)};
      if (piece.placed || (std::ranges::any_of(plan.start.cells[shift.from], isIt) &&
                           (piece.mustGo || tellsRoutesApart(shift, board, game))))
        pieces.try_emplace({shift.from, shift.object}, piece);
    }
  }
  std::vector<Piece> all;
  all.reserve(pieces.size());
  for (const auto& [place, piece] : pieces) all.push_back(piece);
  return all;
}

Way wayBetween(Point from, Point to) {
  const Point offset = to - from;
  if (std::abs(offset.x) > std::abs(offset.y)) return offset.x < 0 ? Way::Left : Way::Right;
  return offset.y < 0 ? Way::Up : Way::Down;
}

class Unfolding {
 public:
  Unfolding(const Corridor& base, const Plan& plan, const std::vector<Effect>& effects,
            std::vector<Piece> pieces)
      : base_(&base),
        plan_(&plan),
        effects_(&effects),
        pieces_(std::move(pieces)),
        labels_(sizeOf(pieces_) + 1) {}

  std::optional<Corridor> run(std::vector<Fact>& facts, std::size_t held, Budget& budget) {
    const std::size_t mostNodes = 8 * base_->nodes.size() + 100'000;
    Label label;
    for (const Piece& piece : pieces_) label.push_back(piece.cell);
    label.push_back(0);
    labels_.numberOf(label.data());
    depths_ = {0};
    for (std::uint32_t node = 0; node < depths_.size(); ++node) {
      if (node % 256 == 0 && !budget.allows(held + labels_.bytes() + 2 * result_.bytes()))
        return std::nullopt;
      addNode(node);
      if (depths_.size() > mostNodes || numbers_.size() > Facts().size()) return std::nullopt;
    }
    facts.resize(numbers_.size());
    for (const auto& [fact, number] : numbers_) facts[number] = fact;
    result_.limit = base_->limit;
    result_.signatureFacts.set();
    return std::move(result_);
  }

 private:
  // The cell of each piece, and then the node of the base.
  using Label = std::vector<std::uint32_t>;
  static constexpr std::uint32_t kForgotten = ~0U;

  void note(const Fact& fact, Facts& facts) {
    const std::size_t number = numbers_.try_emplace(fact, numbers_.size()).first->second;
    if (number < facts.size()) facts.set(number);
  }

  // Returns the piece's new cell.
  std::uint32_t follow(const Piece& piece, const Shift& shift, bool wins, Facts& facts) {
    using enum Fact::Sort;
    if (piece.placed && shift.to >= 0) return shift.to;
    if (wins && piece.mustGo) note({Last, piece.object, piece.cell}, facts);
    Fact fact{Goes, piece.object, piece.cell, shift.from};
    if (shift.to == shift.from) {
      fact = {Changes, piece.object, piece.cell, shift.became};
    } else if (shift.to >= 0) {
      fact = {Leaves, piece.object, piece.cell,
              static_cast<int>(wayBetween(plan_->start.pointOf(shift.from), plan_->start.pointOf(shift.to)))};
    }
    note(fact, facts);
    return kForgotten;
  }

  Facts follow(std::size_t edge, Label& label) {
    const Effect& effect = (*effects_)[edge];
    const bool wins = base_->nodes[base_->edges[edge].to].toWin == 0;
    Facts facts;
    for (const int rule : effect.rules) note({Fact::Sort::Fires, rule}, facts);
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      const Piece& piece = pieces_[i];
      const auto shift = std::ranges::find_if(effect.shifts, [&](const Shift& s) {
        return std::cmp_equal(s.from, label[i]) &&
               plan_->game->layerOf(s.object) == plan_->game->layerOf(piece.object);
      });
      if (shift != effect.shifts.end()) label[i] = follow(piece, *shift, wins, facts);
      if (!wins) continue;
      const std::uint32_t last = std::exchange(label[i], kForgotten);
      if (last != kForgotten && std::cmp_not_equal(last, piece.cell))
        note({Fact::Sort::Ends, piece.object, piece.cell, static_cast<int>(last)}, facts);
    }
    label.back() = base_->edges[edge].to;
    return facts;
  }

  void addNode(std::uint32_t node) {
    const std::uint32_t* from = labels_[node];
    const Corridor::Node& base = base_->nodes[from[pieces_.size()]];
    const std::size_t firstEdge = result_.edges.size();
    const int depth = depths_[node] + 1;
    Label label;
    for (std::size_t edge = base.firstEdge; edge < base.lastEdge; ++edge) {
      if (depth + base_->nodes[base_->edges[edge].to].toWin > base_->limit) continue;
      label.assign(from, from + pieces_.size() + 1);
      const Facts facts = follow(edge, label);
      const std::uint32_t to = labels_.numberOf(label.data());
      if (to == depths_.size()) depths_.push_back(depth);
      result_.edges.push_back({facts, to, base_->edges[edge].move});
    }
    result_.nodes.push_back({firstEdge, result_.edges.size(), base.toWin, base.choices});
  }

  const Corridor* base_;
  const Plan* plan_;
  const std::vector<Effect>* effects_;
  std::vector<Piece> pieces_;
  RowTable<std::uint32_t> labels_;
  Ids depths_;
  std::map<Fact, std::size_t> numbers_;
  Corridor result_;
};

}  // namespace

std::optional<Corridor> withFacts(const Corridor& corridor, const Plan& plan, const Bearing& bearing,
                                  const Snapshot& start, std::vector<Fact>& facts, Budget& budget) {
  std::size_t held = corridor.bytes();
  const auto effects = replayAll(corridor, plan, bearing, start, held, budget);
  if (!effects) return std::nullopt;
  const std::vector<Piece> all = piecesOf(plan.boardOf(start.objects), *effects, plan);
  std::vector<Piece> placed = all;
  std::erase_if(placed, [](const Piece& piece) { return !piece.placed; });
  for (const std::vector<Piece>& pieces : {all, placed, {}}) {
    if (auto unfolded = Unfolding(corridor, plan, *effects, pieces).run(facts, held, budget)) return unfolded;
    // Which facts there are must not depend on how fast the machine is.
    if (!budget.allows() || budget.shortfall() == Shortfall::Memory) break;
  }
  return std::nullopt;
}

}  // namespace parsmith::puzzlescript
