#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/level/grid.hpp"
#include "core/scene/scene.hpp"

namespace parsmith {

enum class LayerRole : std::uint8_t {
  Tiles,   // Each cell stands alone.
  Blocks,  // The cells with one label are one block.
};

struct LayerSpec {
  std::string key;
  LayerRole role = LayerRole::Tiles;
  bool optional = false;
  // Tiles: every legal symbol. Blocks: the labels that new blocks get, in order.
  std::u32string symbols;
  // Tiles that no block can stand on.
  std::u32string solid;
  // Blocks: this and a label name the block's own mechanic in `require`.
  std::string mechanicPrefix;
};

enum class FieldType : std::uint8_t {
  Number,     // int
  Choice,     // string
  Direction,  // string; turns with the board
  Place,      // Record with x and y; moves and turns with the board
  Links,      // Names, each the labels of blocks that belong together
  Items,      // list of Record
};

struct Choice {
  std::string value;
  std::string label;
  std::string help;
};

struct FieldSpec {
  std::string key;
  FieldType type = FieldType::Choice;
  std::string label;
  std::vector<Choice> choices;
  // Why a choice is greyed, on a board where the kind would not keep it.
  std::string whyNot;
  int least = 0;
  int most = 0;
  // Place: it is the top left of a box the size of this block. Otherwise it is one cell.
  Symbol footprint = kEmpty;
};

enum class Gesture : std::uint8_t {
  PaintCells,  // Sets `symbol` in layer `target`.
  DrawBlock,   // Drags out a rectangle in layer `target`, labelled `symbol` or afresh.
  DrawShape,   // Grows a block of layer `target` along the pointer's path.
  PlacePoint,  // Sets the Place field `target`.
  LinkBlocks,  // Joins two blocks in the Links field `target`.
};

// One picture in the palette.
struct Brush {
  std::string id;
  std::string label;
  std::string help;
  char shortcut = 0;
  Gesture gesture = Gesture::PaintCells;
  std::string target;
  Symbol symbol = kEmpty;
  // DrawBlock: how many cells long a plain click makes the block.
  int clickLength = 1;
  Scene picture;
};

// All that shared code knows about a kind without calling it.
struct Schema {
  std::string id;
  std::string title;
  std::string tagline;
  std::vector<std::string> howItPlays;
  // What par counts, in the singular.
  std::string unit;
  int smallestSide = 0;
  int largestSide = 0;
  std::vector<LayerSpec> layers;
  std::vector<FieldSpec> fields;
  std::vector<Brush> brushes;

  // The first layer in the role, or null.
  const LayerSpec* layerOf(LayerRole role) const {
    for (const LayerSpec& layer : layers) {
      if (layer.role == role) return &layer;
    }
    return nullptr;
  }
  const FieldSpec* field(std::string_view key) const {
    for (const FieldSpec& spec : fields) {
      if (spec.key == key) return &spec;
    }
    return nullptr;
  }
};

}  // namespace parsmith
