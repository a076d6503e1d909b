#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/kind/proposal.hpp"
#include "core/model/level.hpp"
#include "core/model/reshape.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

class Budget;

struct HelperRequest {
  std::string id;
  std::map<std::string, int> dials;
  // The same request always gives the same level.
  std::uint64_t seed = 0;
};

// For Gesture::DragItem.
struct ItemDrag {
  // The Select tool has none.
  const Brush* brush = nullptr;
  // The number of the one that it started on, or -1.
  int item = -1;
  std::string view;
  std::vector<Vec> way;
  // It has gone too far to be a click.
  bool moved = false;
};

struct ItemEdit {
  // For the undo list.
  std::string name;
  // Why not. An edit that breaks a rule is refused without this.
  std::string refusal;
};

// What to show and say of the item under the pointer.
struct Inspection {
  std::vector<Shape> shapes;
  std::string text;
};

// One gesture on a layer that stacks.
struct TileEdit {
  // As an order: "Move the Crate at row 2, column 3 up".
  std::string text;
  // How many more things the board has afterwards.
  int added = 0;
  std::vector<std::pair<Point, Symbol>> cells;
};

// Something of many cells that only the kind knows how to build, such as a tunnel.
struct Structure {
  // As an order.
  std::string text;
  // About how many cells it changes.
  int weight = 0;
  std::function<void(Level&)> build;
};

// What the drawing tools and repairs need of a kind, beyond its schema. It takes any level, however broken.
class KindEditor {
 public:
  virtual ~KindEditor() = default;

  // Follows every edit: writes out defaulted fields, and keeps them in step with the board.
  virtual void settle(Level& /*level*/) const {}
  // Then carries into `level` whatever must follow from how it differs from `before`.
  virtual void carryOver(const Level& /*before*/, Level& /*level*/) const {}
  // For a game, which should need to know no default: settles a valid level, and writes out whatever else
  // it leaves unsaid, unless that is empty, 0 or false.
  virtual void spellOut(Level& level) const { settle(level); }

  virtual Point boardSize(const Level& level) const { return {level.bounds().width, level.bounds().height}; }
  virtual Level resize(const Level& level, Point size) const;
  virtual Level transform(const Level& level, Symmetry symmetry) const;
  // These two are for a board without a frame, whose parts cannot be turned as boards of their own.
  virtual Symbol transformTile(Symbol tile, Symmetry /*symmetry*/) const { return tile; }
  // Takes the items of `from` into `to`, which is its image. Returns where they went, if that is elsewhere.
  virtual Area transformItems(std::vector<Record>& /*items*/, Area /*from*/, Area to,
                              Symmetry /*symmetry*/) const {
    return to;
  }

  // The number of the item at a point, or -1.
  virtual int itemAt(const Level& /*level*/, Vec /*point*/, std::string_view /*view*/) const { return -1; }
  virtual Inspection inspect(const Level& /*level*/, int /*item*/, std::string_view /*view*/) const {
    return {};
  }
  virtual ItemEdit dragItem(Level& /*level*/, const ItemDrag& /*drag*/) const { return {}; }
  // For a layer that stacks: what a cell holds once a brush's symbol is put on it, or taken off. With no
  // brush, whatever is on top is taken off.
  virtual Symbol painted(const Level& /*level*/, Point /*cell*/, Symbol brush) const { return brush; }
  virtual Symbol erased(const Level& /*level*/, Point /*cell*/, std::optional<Symbol> /*brush*/) const {
    return kEmpty;
  }
  // What repairs may try there, besides walls.
  virtual std::vector<TileEdit> tileEdits(const Level& /*level*/) const { return {}; }
  // What might force that mechanic on a valid level, where no small edit does.
  virtual std::vector<Structure> structures(const Level& /*level*/, std::string_view /*mechanic*/) const {
    return {};
  }
  // Painting may make symbols that mean nothing in a file. This is the level under rules that have letters
  // for them.
  virtual Level lettered(Level level) const { return level; }

  // For Gesture::FollowPath. Cells in a row are neighbours unless the pointer leapt. No brush is the eraser.
  virtual void followPath(Level& /*level*/, const Brush* /*brush*/, const std::vector<Point>& /*path*/,
                          bool /*erasing*/) const {}
  // Runs one of the schema's helpers.
  virtual Proposal propose(const Level& /*level*/, const HelperRequest& /*request*/,
                           Budget& /*budget*/) const {
    return {};
  }

  // What the schema's overlay switch draws over the board.
  virtual std::vector<Shape> annotate(const Level& /*level*/, std::string_view /*view*/) const { return {}; }
  // An action as the editor shows it, where the text that programs get would puzzle a designer.
  virtual std::string wordsFor(const std::string& action) const { return action; }
};

}  // namespace parsmith
