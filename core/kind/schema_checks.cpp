#include "core/kind/schema_checks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/model/fact_name.hpp"

namespace parsmith {
namespace {

// The length that most rows have, so that the odd one out gets the blame.
int usualWidth(const Level& level) {
  std::map<int, int> rowsOfWidth;
  for (const auto& [key, grid] : level.layers) {
    for (const auto& row : grid.rows()) ++rowsOfWidth[sizeOf(row)];
  }
  std::pair<int, int> best;
  for (const auto& [width, rows] : rowsOfWidth) best = std::max(best, {rows, width});
  return best.second;
}

void checkRows(const Level& level, const std::string& key, const Grid& grid, std::vector<Problem>& problems) {
  const Area board = level.bounds();
  const int width = usualWidth(level);
  if (grid.height() != board.height) {
    problems.push_back(brokenRule("uneven-rows", fmt::format("\"{}\" has {}, but the board has {}.", key,
                                                             counted(grid.height(), "row"), board.height)));
  }
  for (int y = 0; y < grid.height(); ++y) {
    const int length = sizeOf(grid.rows()[y]);
    if (length == width) continue;
    problems.push_back(brokenRule(
        "uneven-rows",
        fmt::format("Row {}{} has {}, but other rows have {}.", y + 1,
                    level.layers.size() > 1 ? " of \"" + key + '"' : "", counted(length, "cell"), width),
        Area{0, y, board.width, 1}.cells()));
  }
}

std::string tileLegend(const Schema& schema, const LayerSpec& layer) {
  Names legend{". (empty)"};
  for (const Brush& brush : schema.brushes) {
    if (brush.target == layer.key)
      legend.push_back(fmt::format("{} ({})", toUtf8(brush.symbol), lowerCase(brush.label)));
  }
  return listed(legend, "or");
}

// " It has "piece:B/up" and "piece:B/down"."
std::string factsLike(const std::string& id, const Level& level) {
  constexpr std::size_t kMostNamed = 4;
  Names alike;
  for (const Mechanic& fact : level.kind->facts(level)) {
    if (FactName::of(fact.id).verb == FactName::of(id).verb && alike.size() < kMostNamed)
      alike.push_back('"' + fact.id + '"');
  }
  return alike.empty()
             ? ""
             : fmt::format(" It has {}{}.", alike.size() == kMostNamed ? "some such as " : "", listed(alike));
}

void checkField(const FieldSpec& field, const Level& level, std::vector<Problem>& problems) {
  if (const int* number = level.field<int>(field.key);
      number != nullptr && (*number < field.least || *number > field.most)) {
    problems.push_back(brokenRule("bad-setting", fmt::format("\"{}\" is {}, but must be from {} to {}.",
                                                             field.key, *number, field.least, field.most)));
  }
  const auto* text = level.field<std::string>(field.key);
  if (text == nullptr) return;
  Names legal;
  for (const Choice& choice : field.choices) legal.push_back(choice.value);
  if (contains(legal, *text)) return;
  problems.push_back(brokenRule(
      "bad-setting", fmt::format(R"("{}" is "{}", but must be {}.)", field.key, *text, listed(legal, "or"))));
}

}  // namespace

std::string placeName(Point cell) { return fmt::format("row {}, column {}", cell.y + 1, cell.x + 1); }

std::vector<Box> spotsOf(const std::vector<Point>& cells) {
  const Area box = Area::around(cells);
  if (!cells.empty() && box.width * box.height == sizeOf(cells)) return {Box::of(box)};
  std::vector<Box> spots;
  spots.reserve(cells.size());
  for (const Point cell : cells) spots.push_back(Box::ofCell(cell));
  return spots;
}

Problem brokenRule(std::string code, std::string message, const std::vector<Point>& cells) {
  return {.code = std::move(code), .message = std::move(message), .spots = spotsOf(cells)};
}

void offerMechanic(std::vector<Mechanic>& all, const Level& level, Mechanic mechanic,
                   const std::vector<Point>& cells) {
  mechanic.onBoard = !cells.empty();
  mechanic.spots = spotsOf(cells);
  if (mechanic.onBoard || contains(level.require, mechanic.id)) all.push_back(std::move(mechanic));
}

void offerRequiredFacts(std::vector<Mechanic>& all, const Level& level) {
  Names others = level.require;
  for (const Mechanic& mechanic : all) std::erase(others, mechanic.id);
  if (others.empty()) return;
  for (Mechanic& fact : level.kind->facts(level)) {
    if (contains(others, fact.id)) all.push_back(std::move(fact));
  }
}

std::vector<Problem> checkShape(const Schema& schema, const Level& level) {
  std::vector<Problem> problems;
  for (const auto& [key, grid] : level.layers) checkRows(level, key, grid, problems);
  const Area board = level.bounds();
  const bool sizeIsLegal = std::min(board.width, board.height) >= schema.smallestSide &&
                           std::max(board.width, board.height) <= schema.largestSide;
  if (problems.empty() && !sizeIsLegal) {
    problems.push_back(brokenRule(
        "bad-size", fmt::format("The board is {} by {}, but each side must be from {} to {}.", board.width,
                                board.height, schema.smallestSide, schema.largestSide)));
  }
  return problems;
}

std::vector<Problem> checkValues(const Schema& schema, const Level& level) {
  std::vector<Problem> problems;
  for (const LayerSpec& spec : schema.layers) {
    if (spec.role != LayerRole::Tiles) continue;
    const Grid& grid = level.layer(spec.key);
    for (const Symbol symbol : grid.symbols()) {
      if (contains(spec.symbols, symbol)) continue;
      const auto cells = grid.cellsOf(symbol);
      problems.push_back(
          brokenRule("unknown-tile",
                     fmt::format("\"{}\" at {} is not a {} tile. Erase it, or write {}.", toUtf8(symbol),
                                 placeName(cells.front()), schema.title, tileLegend(schema, spec)),
                     cells));
    }
  }
  for (const FieldSpec& field : schema.fields) checkField(field, level, problems);
  return problems;
}

std::vector<Problem> checkRequire(const Level& level, const std::vector<Mechanic>& offered) {
  std::vector<Problem> problems;
  for (const std::string& id : level.require) {
    if (std::ranges::find(offered, id, &Mechanic::id) != offered.end()) continue;
    const std::string lack = FactName::of(id).verb == id
                                 ? "has no such mechanic or block."
                                 : "its board has no such fact." + factsLike(id, level);
    problems.push_back(
        brokenRule("unknown-mechanic", fmt::format("The level requires \"{}\", but {}", id, lack)));
  }
  return problems;
}

}  // namespace parsmith
