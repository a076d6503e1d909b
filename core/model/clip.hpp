#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

// A piece cut from a board, with its top left cell at 0,0.
struct Clip {
  struct Block {
    Symbol label = kEmpty;
    std::vector<Point> cells;
    bool required = false;
    // On the board, not in the clip: a block that is moved keeps its goal.
    std::optional<Point> goal;
  };
  // Of the level that it came from, whose kind it keeps alive.
  std::shared_ptr<const Schema> schema;
  Area area;
  std::map<std::string, Grid> tiles;
  std::vector<Block> blocks;
  std::map<std::string, std::vector<std::u32string>> links;
  struct Item {
    std::string key;
    Record record;
    int number = 0;
  };
  // As they stood, when the area began at `origin`, with all that their level required.
  std::vector<Item> items;
  Names require;
  Point origin;
  std::string view;
};

// Grows the area until it cuts through no block.
Area aroundWholeBlocks(const Schema& schema, const Level& level, Area area, std::string_view view = {});
// The area must cut through no block. It holds the items whose middles are in it, in one view or, with none,
// in all.
Clip copyArea(const Schema& schema, const Level& level, Area area, std::string_view view = {});
void clearArea(const Schema& schema, Level& level, Area area, std::string_view view = {});

struct PasteLoss {
  int leftOut = 0;   // Tiles and blocks that this kind lacks or that fall off the board.
  int replaced = 0;  // Blocks that were in the way.
};
// Lays the clip over the level. Its empty cells leave what is there; its blocks keep their labels
// where those are free.
PasteLoss paste(const Schema& schema, Level& level, const Clip& clip, Point corner,
                std::string_view view = {});

}  // namespace parsmith
