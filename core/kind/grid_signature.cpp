#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/level_signature.hpp"
#include "core/model/blocks.hpp"
#include "core/model/goals.hpp"

namespace parsmith {
namespace {

// Numbers things in the order in which they are first met, which no relabelling changes.
class FirstSeen {
 public:
  char numberOf(char32_t thing) {
    if (!contains(seen_, thing)) seen_ += thing;
    return static_cast<char>('0' + seen_.find(thing));
  }

 private:
  std::u32string seen_;
};

// A cell's number is its tile plus kTileCodes times its block. Past that, rare shapes share a number.
constexpr std::size_t kTileCodes = 16;
constexpr std::size_t kBlockCodes = 16;

std::size_t shapeCode(const std::vector<Point>& cells) {
  const Area box = Area::around(cells);
  if (box.width * box.height != sizeOf(cells)) return kBlockCodes - 1;
  if (box.width > 3 || box.height > 3)
    return box.width == box.height ? 11 : 12 + (box.width > box.height ? 1 : 0);
  return 3 * (box.width - 1) + box.height + 1;
}

class BoardEncoder {
 public:
  BoardEncoder(const Schema& schema, const Level& level)
      : schema_(&schema), level_(&level), cells_(level.bounds().cells()) {
    oriented_.shape = fmt::format("{}x{}", level.bounds().width, level.bounds().height);
    oriented_.cells.resize(cells_.size());
  }

  OrientedBoard oriented() {
    for (const LayerSpec& layer : schema_->layers) {
      if (layer.role == LayerRole::Blocks) addBlocks(layer);
      if (layer.role == LayerRole::Tiles) addTiles(layer);
    }
    for (const FieldSpec& field : schema_->fields) addField(field);
    return std::move(oriented_);
  }

 private:
  void addTiles(const LayerSpec& layer) {
    // The first layer is the floor, and any other stands on it as blocks do.
    const std::size_t weight = &layer == &schema_->layers.front() ? 1 : kTileCodes;
    std::u32string plain = layer.symbols;
    for (const std::u32string& family : layer.colours)
      std::erase_if(plain, [&](Symbol symbol) { return contains(family.substr(1), symbol); });
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      Symbol symbol = level_->layer(layer.key).at(cells_[i]);
      if (symbol == kEmpty || symbol == layer.blank) continue;
      for (const std::u32string& family : layer.colours) {
        if (!contains(family, symbol)) continue;
        oriented_.detail += colours_.numberOf(static_cast<char32_t>(family.find(symbol)));
        symbol = family.front();
      }
      oriented_.cells[i] += weight * (1 + plain.find(symbol));
    }
  }

  void addBlocks(const LayerSpec& layer) {
    const Grid& grid = level_->layer(layer.key);
    for (const Symbol label : grid.symbols()) {
      const auto cells = grid.cellsOf(label);
      const std::size_t code = contains(layer.leads, label) ? 1 : shapeCode(cells);
      for (const Point cell : cells)
        oriented_.cells[cell.y * level_->bounds().width + cell.x] += kTileCodes * code;
    }
    for (const Point cell : cells_) {
      if (grid.at(cell) != kEmpty) oriented_.detail += labels_.numberOf(grid.at(cell));
    }
  }

  void addField(const FieldSpec& field) {
    oriented_.detail += '|';
    if (field.type == FieldType::Links) {
      addLinks(field);
    } else if (field.type == FieldType::Goals) {
      addGoals();
    } else if (const auto place = level_->place(field.key)) {
      oriented_.detail += fmt::format("{},{}", place->x, place->y);
    } else if (const int* number = level_->field<int>(field.key)) {
      oriented_.detail += std::to_string(*number);
    } else {
      oriented_.detail += level_->fieldOr(field.key, field.usual);
    }
  }

  void addGoals() {
    Names goals;
    for (const BlockGoal goal : goalsOf(*schema_, *level_))
      goals.push_back(fmt::format("{}{},{};", labels_.numberOf(goal.label), goal.corner.x, goal.corner.y));
    std::ranges::sort(goals);
    for (const std::string& goal : goals) oriented_.detail += goal;
  }

  void addLinks(const FieldSpec& field) {
    const auto groups = linkedGroups(*level_, field.key);
    FirstSeen order;
    for (const Point cell : cells_) {
      char mark = '.';
      for (std::size_t group = 0; group < groups.size(); ++group) {
        if (contains(groups[group], blockAt(*schema_, *level_, cell)))
          mark = order.numberOf(static_cast<char32_t>(group));
      }
      oriented_.detail += mark;
    }
  }

  const Schema* schema_;
  const Level* level_;
  std::vector<Point> cells_;
  OrientedBoard oriented_;
  FirstSeen colours_;
  FirstSeen labels_;
};

}  // namespace

OrientedBoard orientedGrid(const Level& level) { return BoardEncoder(schemaOf(level), level).oriented(); }

SignaturePtr signatureOfGrid(const Level& level) {
  std::vector<OrientedBoard> orientations;
  for (const Level& image : imagesOf(level)) orientations.push_back(orientedGrid(image));
  return signatureOfOrientations(std::move(orientations));
}

}  // namespace parsmith
