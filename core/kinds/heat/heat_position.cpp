#include "core/kinds/heat/heat_position.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/heat/look.hpp"
#include "core/kinds/heat/solutions.hpp"

namespace parsmith::heat {
namespace {

using Layout = std::vector<Placed>;

// Takes a node off, puts one down, or both.
struct Change {
  std::optional<Point> lifted;
  std::optional<Placed> laid;
};

const Placed* nodeAt(const Layout& layout, Point cell) {
  const auto found = std::ranges::find(layout, cell, &Placed::cell);
  return found == layout.end() ? nullptr : &*found;
}

std::string actionOf(const Change& change) {
  if (!change.lifted) return placing(*change.laid);
  const std::string from = coordinates(*change.lifted);
  if (!change.laid) return "remove " + from;
  if (change.laid->cell != *change.lifted)
    return fmt::format("move {} to {}", from, coordinates(change.laid->cell));
  return fmt::format("aim {} {}", from, nameOf(*change.laid->aim));
}

std::optional<Change> changeOf(const Layout& layout, std::string_view action) {
  std::istringstream words{std::string(action)};
  std::string verb;
  std::string last;
  Point cell;
  Point to;
  char comma = 0;
  words >> verb >> cell.x >> comma >> cell.y >> last >> to.x >> comma >> to.y;
  const Placed* there = nodeAt(layout, cell);
  const auto aim = directionNamed(last);
  std::vector<Change> readings{{std::nullopt, Placed{cell, aim}}};
  if (there != nullptr) readings.push_back({cell});
  if (there != nullptr && to != cell) readings.push_back({cell, Placed{to, there->aim}});
  if (there != nullptr && there->aim && aim) readings.push_back({cell, Placed{cell, aim}});
  const auto found = std::ranges::find(readings, action, actionOf);
  return found == readings.end() ? std::nullopt : std::optional(*found);
}

Layout changed(Layout layout, const Change& change) {
  std::erase_if(layout, [&](const Placed& node) { return node.cell == change.lifted; });
  if (change.laid) layout.push_back(*change.laid);
  return layout;
}

struct Game {
  explicit Game(Level from) : level(std::move(from)), board(level) {}
  Level level;
  Board board;
};

class HeatPosition final : public Position {
 public:
  HeatPosition(std::shared_ptr<const Game> game, Layout layout)
      : game_(std::move(game)), glow_(std::make_shared<const Glow>(game_->board, std::move(layout))) {}

  Standing standing() const override { return glow_->won ? Standing::Won : Standing::Playing; }
  int cost() const override { return sizeOf(layout()); }
  Scene scene() const override { return drawBoard(game_->level, *glow_); }

  std::optional<int> stockOf(std::string_view tool) const override {
    if (tool != kPrismTool) return std::nullopt;
    return game_->board.prisms() - static_cast<int>(std::ranges::count_if(
                                       layout(), [](const Placed& node) { return node.aim.has_value(); }));
  }

  std::vector<Turn> turns() const override {
    std::vector<Turn> all;
    const auto add = [&](const Change& change) {
      if (auto turn = offer(change, {}, false).turn) all.push_back(std::move(*turn));
    };
    for (const Point cell : glow_->area.cells()) {
      const Placed* there = nodeAt(layout(), cell);
      const auto lifted = there != nullptr ? std::optional(cell) : std::nullopt;
      add(there != nullptr ? Change{cell} : Change{std::nullopt, Placed{cell}});
      for (const Direction aim : kDirections) {
        if (there == nullptr || there->aim) add({lifted, Placed{cell, aim}});
      }
      for (const Placed& node : layout()) {
        if (node.cell != cell) add({node.cell, Placed{cell, node.aim}});
      }
    }
    return all;
  }

  Response respond(const Handling& handling) const override {
    const Point from = handling.from.cell();
    const Point to = handling.to.cell();
    const Placed* held = nodeAt(layout(), from);
    if (held == nullptr && handling.removing) return {};
    if (held == nullptr && handling.tool == kPrismTool)
      return offer({std::nullopt, Placed{from, aimFor(handling)}},
                   "Click to place a prism, or drag to aim it.", true);
    if (held == nullptr) return offer({std::nullopt, Placed{to}}, "Click to place a relay.", true);
    if (handling.removing || !glow_->area.contains(to)) return offer({from}, "Let go to take it back.", true);
    if (to != from) return offer({from, Placed{to, held->aim}}, "Let go to move it here.", true);
    if (!held->aim) return offer({from}, "Drag the relay to move it, or click to take it back.", false);
    return offer({from, Placed{from, turnedRight(*held->aim)}},
                 "Click the prism to turn it, drag to move it, or right-click to take it back.", false);
  }

  // A replay of a bypass may win before its last node, so a win stops nothing here.
  std::optional<Turn> play(std::string_view action) const override {
    const auto change = changeOf(layout(), action);
    return change ? offer(*change, {}, false).turn : std::nullopt;
  }

  // Nodes can be taken back for nothing, so the best finish is always at par.
  Outcome finish(Budget& budget) const override {
    const Board& board = game_->board;
    const Optics optics(board, board.allNodes());
    SearchOptions options;
    for (const Placed& node : layout()) options.kept.push_back(board.nodeOf(node));
    const Answer answer = findCheapest(optics, options, budget);
    Outcome outcome = outcomeOf(optics, answer);
    Solution* rest = solutionOf(outcome);
    if (rest == nullptr) return outcome;
    Names actions;
    for (const Placed& node : layout()) {
      if (std::erase(rest->actions, placing(node)) == 0) actions.push_back(actionOf({node.cell}));
    }
    rest->actions.insert(rest->actions.begin(), actions.begin(), actions.end());
    return outcome;
  }

 private:
  const Layout& layout() const { return glow_->nodes; }

  // Along the drag or, without one, towards the core.
  Direction aimFor(const Handling& handling) const {
    const Vec centre = Vec::centreOf(handling.from.cell());
    const bool dragged = (handling.to - handling.from).length() > 0.35F;
    return directionOf(dragged ? handling.to - handling.from
                               : Vec::centreOf(game_->board.inLevel(game_->board.core())) - centre);
  }

  std::string refusal(const Change& change) const {
    if (!change.laid) return {};
    const Point cell = change.laid->cell;
    if (!glow_->area.contains(cell) || game_->level.layer(kTiles).at(cell) != kEmpty)
      return "Nodes stand only on open ground.";
    if (cell != change.lifted && nodeAt(layout(), cell) != nullptr) return "There is a node there already.";
    if (change.lifted || !change.laid->aim || stockOf(kPrismTool) > 0) return {};
    return game_->board.prisms() == 0 ? "This level has no prisms."
                                      : "There is no prism left. Move one, or take it back.";
  }

  Response offer(const Change& change, std::string text, bool previewed) const {
    if (std::string why = refusal(change); !why.empty()) return {.text = std::move(why)};
    const auto after = std::make_shared<const HeatPosition>(game_, changed(layout(), change));
    const auto frame = [game = game_, from = glow_, to = after->glow_](float share) {
      return drawBoard(game->level, blend(*from, *to, share));
    };
    Turn turn{
        .action = actionOf(change), .after = after, .film = {frame, secondsToBlend(*glow_, *after->glow_)}};
    if (change.laid) turn.cue = drawNode(*change.laid, 0);
    turn.spots = {Box::ofCell(change.laid ? change.laid->cell : *change.lifted)};
    turn.place = turn.spots.front().centre();
    Response response{std::move(turn), std::move(text)};
    if (previewed) response.preview = drawBoard(game_->level, foretaste(*glow_, *after->glow_));
    return response;
  }

  std::shared_ptr<const Game> game_;
  std::shared_ptr<const Glow> glow_;
};

}  // namespace

PositionPtr startPosition(const Level& level) {
  return std::make_shared<HeatPosition>(std::make_shared<const Game>(level), Layout());
}

Nodes nodesAfter(const Board& board, const Names& actions) {
  Layout layout;
  for (const std::string& action : actions) layout = changed(layout, changeOf(layout, action).value());
  Nodes nodes;
  for (const Placed& node : layout) nodes.push_back(board.nodeOf(node));
  return nodes;
}

}  // namespace parsmith::heat
