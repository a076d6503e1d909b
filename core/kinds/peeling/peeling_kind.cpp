#include "core/kinds/peeling/peeling_kind.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/item_checks.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "core/kind/taps.hpp"
#include "core/kinds/peeling/diagram.hpp"
#include "core/kinds/peeling/orders.hpp"
#include "core/kinds/peeling/peeling_position.hpp"
#include "core/model/items.hpp"

namespace parsmith::peeling {
namespace {

// A large board has hundreds of pairs, and the Order tool can name any of them.
constexpr int kMostPairsOffered = 24;

Mechanic before(int first, int second) {
  return {mechanicNaming(kBeforePrefix, {first, second}), fmt::format("{} leaves before {}", first, second),
          fmt::format("taking {} before {}", first, second)};
}

std::vector<int> roundNumbers(const Blocking& blocking) {
  std::vector<int> numbers(blocking.blockers.size());
  int number = 0;
  for (const PieceSet& round : blocking.rounds(everyPiece(blocking.blockers))) {
    ++number;
    round.forEach([&](int piece) { numbers[piece] = number; });
  }
  return numbers;
}

Solution solutionOfOrder(const std::vector<Mechanic>& mechanics, const std::vector<int>& order) {
  Solution solution{.cost = sizeOf(order)};
  for (const int piece : order) solution.actions.push_back(tapOf(piece));
  for (const Mechanic& mechanic : mechanics) {
    const auto pair = numbersIn(mechanic.id, kBeforePrefix);
    // A piece leaves on its last tap.
    if (std::find(order.rbegin(), order.rend(), pair[0]) > std::find(order.rbegin(), order.rend(), pair[1]))
      solution.uses.push_back(mechanic.id);
  }
  return solution;
}

}  // namespace

std::vector<Scale> scales() {
  return {{"tap", "", true, "Par", 8, 32},
          {"round", "depth", true, "Rounds", 2, 10},
          {"read", "reads", true, "Reads", 15, 150}};
}

Brush orderBrush() {
  Scene picture{.bounds = {{0, 0}, {2.2F, 1}}};
  picture.add(arrow({{0.8F, 0.5F}, {1.3F, 0.5F}}, 0.09F, {0xE8ECF2}));
  for (const int round : {1, 2}) {
    const Vec centre{round == 1 ? 0.36F : 1.84F, 0.5F};
    picture.add(disc(centre, 0.36F, colourOfRound(round)));
    picture.add(label(centre, 0.55F, std::to_string(round), {0x141821}));
  }
  return {.id = "order",
          .label = "Order",
          .help = "Requires that one piece leaves before another.",
          .shortcut = 'O',
          .gesture = Gesture::OrderItems,
          .target = kBeforePrefix,
          .picture = std::move(picture)};
}

std::vector<Problem> PeelingKind::checkBoard(const Level& level) const {
  auto problems = schema().layers.empty() ? std::vector<Problem>() : checkShape(schema(), level);
  if (problems.empty()) problems = checkValues(schema(), level);
  if (problems.empty()) problems = checkItems(schema(), level);
  if (problems.empty()) checkRules(level, problems);
  return problems;
}

std::vector<Problem> PeelingKind::validate(const Level& level) const {
  auto problems = checkBoard(level);
  if (!level.require.empty()) append(problems, checkRequire(level, mechanics(level)));
  return problems;
}

std::vector<Mechanic> PeelingKind::mechanics(const Level& level) const {
  const auto items = allItems(schema(), level);
  const int count = sizeOf(items);
  std::vector<Mechanic> all;
  const auto offer = [&](int first, int second) {
    Mechanic mechanic = before(first, second);
    mechanic.spots = {items[first].box(), items[second].box()};
    if (std::ranges::count(all, mechanic.id, &Mechanic::id) == 0) all.push_back(std::move(mechanic));
  };
  for (const std::string& id : level.require) {
    const auto pair = numbersIn(id, kBeforePrefix);
    if (pair.size() == 2 && pair[0] != pair[1] && std::max(pair[0], pair[1]) < count) offer(pair[0], pair[1]);
  }
  if (!checkBoard(level).empty()) return all;
  const Blocking blocking = blockingOf(level);
  const Digraph direct = blocking.direct();
  const auto order = inOrder(blocking.rounds(everyPiece(direct)));
  for (auto piece = order.rbegin(); piece != order.rend() && sizeOf(all) < kMostPairsOffered; ++piece)
    direct[*piece].forEach([&](int blocker) { offer(blocker, *piece); });
  // Ticking one must not move it in the list.
  std::ranges::sort(all, {}, [](const Mechanic& mechanic) { return numbersIn(mechanic.id, kBeforePrefix); });
  return all;
}

Scene PeelingKind::describe(const Level& level, std::string_view view) const {
  DrawState state{std::string(view)};
  if (checkBoard(level).empty()) {
    const Blocking blocking = blockingOf(level);
    state.rounds = roundNumbers(blocking);
    for (const int piece : blocking.knot()) state.blamed.add(piece);
  }
  return draw(level, state);
}

Solution PeelingKind::review(const Level& level, const Names& actions) const {
  std::vector<int> order;
  for (const std::string& action : actions) order.push_back(itemTappedBy(action).value());
  return solutionOfOrder(mechanics(level), order);
}

PositionPtr PeelingKind::play(const Level& level) const { return startPosition(*this, level); }

std::vector<Shape> PeelingEditor::annotate(const Level& level, std::string_view view) const {
  if (!kind_->checkBoard(level).empty()) return {};
  const Blocking blocking = kind_->blockingOf(level);
  const auto knot = blocking.knot();
  PieceSet shown;
  for (int piece = 0; piece < sizeOf(blocking.blockers); ++piece) {
    if (kind_->badgeOf(level, piece, view) && (knot.empty() || contains(knot, piece))) shown.add(piece);
  }
  return kind_->drawPaths(level, shown, everyPiece(blocking.blockers),
                          knot.empty() ? Colour{0xFFFFFF, 0.4F} : kBlame);
}

Inspection PeelingEditor::inspect(const Level& level, int item, std::string_view view) const {
  if (!kind_->checkBoard(level).empty()) return {};
  const Blocking blocking = kind_->blockingOf(level);
  Inspection inspection{kind_->drawPaths(level, PieceSet::only(item), {}, {0xFFFFFF})};
  Names blockers;
  blocking.blockers[item].forEach([&](int blocker) {
    blockers.push_back(blocker == item ? "itself" : std::to_string(blocker));
    if (const auto badge = kind_->badgeOf(level, blocker, view))
      inspection.shapes.push_back(ring(*badge, 0.36F, 0.07F, {0xFFFFFF}));
  });
  if (blocking.walled.has(item)) blockers.emplace_back("an obstacle");
  const int round = roundNumbers(blocking)[item];
  inspection.text = fmt::format("{} {}, and {}.", capitalised(nameOf(allItems(schemaOf(level), level)[item])),
                                blockers.empty() ? "is free" : "waits for " + listed(blockers),
                                round > 0 ? fmt::format("leaves in round {}", round) : "can never leave");
  return inspection;
}

Impossible PeelingSolver::explain(const Level& level, const Blocking& blocking,
                                  const std::vector<int>& knot) const {
  const auto items = allItems(schemaOf(level), level);
  Names names;
  std::vector<Box> spots;
  for (const int piece : knot) {
    names.push_back(nameOf(items[piece]));
    // On a board with layers, a flat spot could point at the wrong piece.
    if (kind_->views(level).empty()) spots.push_back(items[piece].box());
  }
  const std::string first = capitalised(names.front());
  if (knot.size() == 1)
    return {first + (blocking.walled.has(knot.front()) ? " faces an obstacle." : " faces itself."), spots};
  if (knot.size() == 2) return {fmt::format("{} and {} block each other.", first, names.back()), spots};
  return {fmt::format("{} block one another in a cycle.", capitalised(listed(names))), spots};
}

Outcome PeelingSolver::solve(const Level& level, const Query& query, Budget& /*budget*/) const {
  Blocking blocking = kind_->blockingOf(level);
  if (const auto knot = blocking.knot(); !knot.empty()) return explain(level, blocking, knot);
  if (const auto pair = numbersIn(query.off, kBeforePrefix); !pair.empty())
    blocking.blockers[pair[0]].add(pair[1]);
  const auto order = inOrder(blocking.rounds(everyPiece(blocking.blockers)));
  if (order.size() < blocking.blockers.size()) return Impossible{};
  return Optimal{solutionOfOrder(kind_->mechanics(level), order)};
}

Survey PeelingSolver::survey(const Level& level, const Optimal& best, Budget& budget) const {
  const Blocking blocking = kind_->blockingOf(level);
  const auto rounds = blocking.rounds(everyPiece(blocking.blockers));
  const Count orders = countOrders(blocking, budget);

  // The one strategy uses only what every order does.
  const Digraph earlier = closureOf(blocking.blockers);
  Names uses = level.require;
  std::erase_if(uses, [&](const std::string& id) {
    const auto pair = numbersIn(id, kBeforePrefix);
    return !earlier[pair[1]].has(pair[0]);
  });
  const std::string text = rounds.size() <= 1
                               ? "Takes the pieces in any order"
                               : fmt::format("Clears the board in {} rounds, starting with {}", rounds.size(),
                                             counted(rounds.front().size(), "free piece"));
  return {.shortest = orders,
          .solutions = orders,
          .clusters = {{best.solution.cost, orders, text, uses, best.solution}},
          .complete = true,
          .metrics = gauge(level, best, budget),
          .difficulty = starsFor(static_cast<double>(rounds.size()), kStarSteps),
          .diagram = drawRounds(blocking)};
}

std::vector<Metric> PeelingSolver::gauge(const Level& level, const Optimal& /*best*/,
                                         Budget& /*budget*/) const {
  int depth = 0;
  int reads = 0;
  for (const int round : roundNumbers(kind_->blockingOf(level))) {
    depth = std::max(depth, round);
    reads += round;
  }
  return {{"depth", "Rounds", "How many rounds it takes, when each round takes all that is free.",
           static_cast<double>(depth)},
          {"reads", "Reads", "How many pieces a player checks who looks at every one in each round.",
           static_cast<double>(reads)}};
}

SignaturePtr PeelingSolver::signature(const Level& level) const { return kind_->signatureOfLevel(level); }

}  // namespace parsmith::peeling
