#include "core/kinds/sliding/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/sliding/board.hpp"

namespace parsmith::sliding {
namespace {

constexpr std::u32string_view kFloorMarks = U"#_~";

Direction sideOfEdge(Point cell, Area board) {
  if (cell.y == 0) return Direction::Up;
  if (cell.y == board.height - 1) return Direction::Down;
  return cell.x == 0 ? Direction::Left : Direction::Right;
}

}  // namespace

TypedBlocks::TypedBlocks(const Grid& typed) : grid_(typed) {
  takeOffFrame();
  findEmptyCells();
  foldCase();
}

void TypedBlocks::takeOffFrame() {
  const Area board{0, 0, grid_.width(), grid_.height()};
  if (std::min(board.width, board.height) < 5 || grid_.at({}) != kWall) return;
  const Area inside{1, 1, board.width - 2, board.height - 2};
  std::vector<Point> gaps;
  for (const Point cell : board.cells()) {
    if (!inside.contains(cell) && grid_.at(cell) != kWall) gaps.push_back(cell);
  }
  const auto isOpen = [&](Point cell) {
    const Symbol mark = plainArrow(grid_.at(cell));
    const bool exitLetter =
        contains(std::u32string_view(U"vEeKk"), mark) && countOf(grid_, {&mark, 1}) == sizeOf(gaps);
    return exitLetter || contains(std::u32string_view(U".-_=<>^"), mark);
  };
  const auto isWhole = [&](const auto& row) { return sizeOf(row) >= board.width - 1; };
  if (gaps.size() > 2 || !std::ranges::all_of(gaps, isOpen) || !std::ranges::all_of(grid_.rows(), isWhole))
    return;
  if (gaps.size() == 2 && !isConnected(gaps)) return;
  if (!gaps.empty()) opening_ = sideOfEdge(gaps.front(), board);
  Names rows;
  for (int y = 1; y <= inside.height; ++y) rows.push_back(toUtf8(grid_.rows()[y].substr(1, inside.width)));
  grid_ = Grid(rows);
  framed_ = true;
}

// An O may be a lorry, as on the cards of the real game, or an empty cell, as in the database.
void TypedBlocks::findEmptyCells() {
  const std::u32string symbols = grid_.symbols();
  const bool capitals = std::ranges::any_of(symbols, [](Symbol s) { return s != lowerCased(s); });
  const auto isBlock = [&](Symbol label) {
    const auto area = rectangleOf(label);
    return area && area->width * area->height <= 4;
  };
  wallsAsX_ = capitals && grid_.has(U'x');
  if (capitals) grid_.replace(U'o', kEmpty);
  grid_ = withDots(grid_, U"-0");
  for (const Symbol mark : {U'o', U'O', U'*'}) {
    if (!grid_.has(kEmpty) && grid_.has(mark) && !isBlock(mark)) grid_.replace(mark, kEmpty);
  }
  grid_ = withDots(grid_, U"_oO");
}

// A crowded board needs b and B for two blocks.
void TypedBlocks::foldCase() {
  const std::u32string symbols = grid_.symbols();
  const bool crowded = contains(symbols, U'Z') && symbols.size() > 24;
  const auto isLongBlock = [&](Symbol label) {
    return rectangleOf(label) && grid_.cellsOf(label).size() > 1;
  };
  for (const Symbol symbol : symbols) {
    const Symbol capital = upperCased(symbol);
    if (symbol == capital) continue;
    if (symbol == U'x' && rectangleOf(capital) && (crowded || grid_.cellsOf(capital).size() > 1)) {
      grid_.replace(symbol, kWall);
      wallsAsX_ = false;
      continue;
    }
    auto both = grid_.cellsOf(symbol);
    append(both, grid_.cellsOf(capital));
    const bool twoBlocks = isLongBlock(symbol) && isLongBlock(capital);
    if (symbol == U'x' || !grid_.has(capital) || (!crowded && !twoBlocks && isConnected(both)))
      grid_.replace(symbol, capital);
  }
}

std::u32string TypedBlocks::labels() const {
  std::u32string labels = grid_.symbols();
  std::erase_if(labels, [](Symbol label) { return label == U'X' || contains(kFloorMarks, label); });
  return labels;
}

std::optional<Area> TypedBlocks::rectangleOf(Symbol label) const {
  const auto cells = grid_.cellsOf(label);
  const Area area = Area::around(cells);
  return !cells.empty() && area.width * area.height == sizeOf(cells) ? std::optional(area) : std::nullopt;
}

std::optional<Symbol> TypedBlocks::labelAt(std::optional<Point> cell) const {
  const Symbol label = cell ? grid_.at(*cell - origin()) : kEmpty;
  return label == kEmpty || contains(kFloorMarks, label) ? std::nullopt : std::optional(label);
}

std::optional<Point> TypedBlocks::cellOf(Symbol label) const {
  const auto cells = grid_.cellsOf(label);
  return cells.empty() ? std::nullopt : std::optional(cells.front() + origin());
}

Reading TypedBlocks::readAs(const KindPtr& kind, Symbol hero, const Marks& marks) const {
  Reading reading{.level = {.kind = kind}, .origin = origin(), .hero = cellOf(hero)};
  if (framed_) reading.assumptions.push_back({"The walls all round are read as the frame of the board."});
  Grid cells = grid_;
  if (hero != U'X' && cells.has(U'X') &&
      (wallsAsX_ || (marks.wall ? marks.wall == U'X' : !cells.has(U'W')))) {
    cells.replace(U'X', kWall);
    if (!wallsAsX_) reading.assumptions.push_back({"X is read as a wall."});
  }
  if (hero != kHero && cells.has(hero) && cells.has(kHero))
    reading.assumptions.push_back({fmt::format("The typed A is called {}.", toUtf8(hero))});
  reading.level.layers[kPieces] = withEachCell(cells, [hero](Symbol symbol) {
    if (contains(kFloorMarks, symbol)) return kEmpty;
    if (symbol == hero) return kHero;
    return symbol == kHero ? hero : symbol;
  });
  if (countOf(cells, kFloorMarks) > 0) {
    Grid tiles =
        withEachCell(cells, [](Symbol symbol) { return contains(kFloorMarks, symbol) ? symbol : kEmpty; });
    // An uneven row is then reported once, not for each layer.
    tiles.resize(commonSize(cells).x, cells.height());
    reading.level.layers[kTiles] = std::move(tiles);
  }
  return reading;
}

std::optional<Grid> foldedWord(std::string_view word, int width) {
  const auto belongs = [](unsigned char c) {
    return (c < 0x80 && std::isalnum(c) != 0) || contains(std::string_view(".#_~-+*@"), static_cast<char>(c));
  };
  if (!std::ranges::all_of(word, belongs)) return std::nullopt;
  Names rows;
  for (std::size_t at = 0; at < word.size(); at += width) rows.emplace_back(word.substr(at, width));
  return Grid(rows);
}

int sideOfSquare(int cells, int largest) {
  for (int side = 3; side <= largest; ++side) {
    if (side * side == cells) return side;
  }
  return 0;
}

}  // namespace parsmith::sliding
