#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/level.hpp"
#include "core/model/scene.hpp"

namespace parsmith {

enum class LayerRole : std::uint8_t {
  Tiles,   // Each cell stands alone.
  Blocks,  // The cells with one label are one block.
  Kept,    // Only the kind changes it.
};

struct LayerSpec {
  std::string key;
  LayerRole role = LayerRole::Tiles;
  bool optional = false;
  // Tiles: every legal symbol. Blocks: the labels that new blocks get, in order.
  std::u32string symbols;
  // Tiles: what an empty cell of the board holds.
  Symbol blank = kEmpty;
  // Tiles that no block can stand on.
  std::u32string solid;
  // Tiles of which a level has exactly one.
  std::u32string single;
  // Tiles that point up, right, down and left, and so change as the board turns.
  std::u32string arrows;
  // Blocks: this and a label name the block's own mechanic in `require`.
  std::string mechanicPrefix;
  // Kept: what to call it, as in "the scramble".
  std::string name;
  // Tiles: runs of symbols that differ only in colour. The same place in any run is the same colour.
  std::vector<std::u32string> colours;
  // Blocks: the labels that mean something, as the hero's does.
  std::u32string leads;
  // Tiles: the plain obstacle that repairs build with.
  Symbol wall = kEmpty;
  // Tiles: a symbol may stand for several things in one cell, so the kind's editor says what painting makes
  // of it. A full stop is then a symbol like any other.
  bool stacks = false;

  // What a cell of the board holds when nothing is on it.
  Symbol bare() const { return stacks ? blank : kEmpty; }
  // Whether a cell with this symbol is no part of the board, as round a net.
  bool isOffBoard(Symbol symbol) const { return symbol == kEmpty && blank != kEmpty && !stacks; }
};

enum class FieldType : std::uint8_t {
  Number,     // int
  Choice,     // string
  Direction,  // string; turns with the board
  Place,      // Record with x and y; moves and turns with the board
  Links,      // Names, each the labels of blocks that belong together
  Items,      // list of Record
  Goals,      // list of Record, each a block and where it must end up
};

struct Choice {
  std::string value;
  std::string label;
  std::string help;
};

enum class MemberType : std::uint8_t { Text, Whole, Real, Flag };

// One key of an item.
struct MemberSpec {
  std::string key;
  MemberType type = MemberType::Text;
  int least = 0;
  int most = 0;
  bool optional = false;
  // Text: all that it may be, unless it may be anything.
  Names choices;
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
  // Items, of which `label` names one. The two functions take any record, however broken.
  bool optional = false;
  std::vector<MemberSpec> members;
  Box (*boxOf)(const Record&) = nullptr;
  void (*moveBy)(Record&, Point) = nullptr;
  // For items that lie in layers, each of which is a view.
  bool (*isInView)(const Record&, std::string_view view) = nullptr;
  void (*changeView)(Record&, std::string_view from, std::string_view to) = nullptr;
  // The choice that is meant when the field is left out, if the kind does not write that out.
  std::string usual;
  // What a player is told and shown of any other choice.
  std::string forPlayers;
  Scene picture;
  // Files from before it may have a key of their own by this name. A value of another type is taken for that.
  bool cameLater = false;

  bool isList() const { return type == FieldType::Items || type == FieldType::Goals; }
};

enum class Gesture : std::uint8_t {
  PaintCells,  // Sets `symbol` in layer `target`.
  DrawBlock,   // Drags out a rectangle in layer `target`, labelled `symbol` or afresh.
  DrawShape,   // Grows a block of layer `target` along the pointer's path.
  PlacePoint,  // Sets the Place field `target`.
  LinkBlocks,  // Joins two blocks in the Links field `target`.
  SetGoal,     // Drags a block's goal out of it.
  FollowPath,  // Hands the kind the cells that the pointer passes.
  DragItem,    // Hands the kind the pointer's way, and the item that it started on.
  OrderItems,  // From one item to another, requires the mechanic `target` of the two, or no longer does.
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
  // The view that it works in, if the kind has several.
  std::string view;
  // FollowPath and DragItem: what the buttons do.
  std::string instructions;
  // Brushes with one label share a place in the palette, and this tells them apart: "Red".
  std::string variant;
  // In a layer that stacks: if the board has just one of these, the brush moves that.
  bool moves = false;
  // DragItem: the members that mark an item as its work, where one field has items of many sorts.
  Record item;
  // Repairs add its thing only to a level that has one already.
  bool isRare = false;
};

struct Dial {
  std::string id;
  std::string label;
  int least = 0;
  int most = 0;
  int usual = 0;
  std::string help;

  bool isSwitch() const { return least == 0 && most == 1; }
};

// A button that has the kind change the level.
struct Helper {
  std::string id;
  std::string label;
  std::string help;
  std::vector<Dial> dials;
  // The view that shows what it did.
  std::string view;
  // Each seed gives another result.
  bool rolls = true;

  // The search for repairs tries it, as one edit.
  bool repairs = false;
};

enum class PlayGesture : std::uint8_t {
  Drag,   // A piece is dragged to where a turn takes it.
  Pick,   // A piece is clicked, and then the piece that it acts on, which may be itself.
  Point,  // The position itself says what a click or a drag does.
};

// A measure of difficulty.
struct Scale {
  // In the singular.
  std::string unit;
  // The id of a metric, or empty for par.
  std::string metric;
  bool whole = true;
  std::string label = "Par";
  // From easy to hard, it usually runs between these.
  double least = 0;
  double most = 0;

  std::string id() const { return metric.empty() ? "par" : metric; }
};
inline Scale bitsScale(double least = 0, double most = 0) {
  return {"bit", "bits", false, "Hardness", least, most};
}
inline Scale statesScale() { return {"position", "states", true, "Positions", 50, 5000}; }
inline Scale shufflingScale() { return {"%", "shuffling", true, "Shuffling", 0, 60}; }

// All that shared code knows about a kind without calling it.
struct Schema {
  std::string id;
  std::string title;
  std::string tagline;
  std::vector<std::string> howItPlays;
  // The same for a player, with a finger or a mouse. It gives nothing away, and leaves tiles to their
  // brushes.
  std::vector<std::string> forPlayers;
  // What par counts, in the singular.
  std::string unit;
  // What stars and a generator's targets go by, and the most on it of each rating from one to four stars.
  Scale grade;
  std::array<int, 4> starSteps{};
  // What must never drop along a pack.
  Scale curve;
  // Par and every metric. Any of them can be a campaign's measure, or a demand on its levels.
  std::vector<Scale> scales;
  // How far over par still earns two stars. With 0, it is half of par, and at least 2.
  int twoStarSlack = 0;
  int smallestSide = 0;
  int largestSide = 0;
  // Without layers there is no grid, and these cells stand in for it.
  Area stage;
  std::vector<LayerSpec> layers;
  std::vector<FieldSpec> fields;
  int mostItems = 0;
  std::vector<Brush> brushes;
  // Ways to look at one level. The first is the usual one.
  std::vector<Choice> views;
  std::vector<Helper> helpers;
  PlayGesture playGesture = PlayGesture::Drag;
  // Point: what the player can hold, and what the buttons do.
  std::vector<Brush> playTools;
  std::string playInstructions;
  // The arrow keys make its moves.
  bool playsByKeys = false;
  // What the switch is called that shows routes and annotations while editing, if there are any.
  std::string overlay;
  // What its annotations mean, in a line.
  std::string legend;
  // Its solutions have routes to draw.
  bool hasRoutes = false;
  // Painting a cell in one layer empties it in the others.
  bool oneThingACell = false;
  // The board can be turned, as well as mirrored.
  bool turns = true;
  // The board has one size, not a width and a height.
  bool oneSize = false;
  // The layer that holds locked cells, in a kind that has a brush of its own for them.
  std::string lockLayer;

  bool hasFrame() const { return !oneSize && !layers.empty(); }
  // The first layer in the role, or null.
  const LayerSpec* layerOf(LayerRole role) const {
    for (const LayerSpec& layer : layers) {
      if (layer.role == role) return &layer;
    }
    return nullptr;
  }
  const Scale* scale(std::string_view name) const {
    for (const Scale& one : scales) {
      if (one.id() == name) return &one;
    }
    return nullptr;
  }
  // For a pack that rises by this metric, or by the usual one.
  const Scale& curveBy(std::string_view metric) const {
    return scale(metric) != nullptr ? *scale(metric) : curve;
  }
  const LayerSpec* layer(std::string_view key) const {
    for (const LayerSpec& spec : layers) {
      if (spec.key == key) return &spec;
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
