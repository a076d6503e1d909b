#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/kind/kind.hpp"
#include "core/model/clip.hpp"
#include "core/model/reshape.hpp"

namespace parsmith::editor {

// The tools that every kind has. Any other tool id is a brush's.
inline constexpr std::string_view kSelectTool = "select";
inline constexpr std::string_view kEraseTool = "erase";
inline constexpr std::string_view kLockTool = "lock-cells";
inline constexpr char kSelectKey = 'V';
inline constexpr char kEraseKey = 'E';

// What a drag would do if it ended now. The preview is exactly what gets committed.
struct Preview {
  Level level;
  // For the undo list: "Draw block".
  std::string name;
  std::optional<Area> selection;
  // Why the pointer's last move was not followed, or what it cost.
  std::string remark;
  // Drawn over the board while the drag lasts.
  std::vector<Shape> guides;
};

// Which mirror images of a cell are painted with it.
struct Mirrors {
  bool leftRight = false;
  bool upDown = false;

  bool any() const { return leftRight || upDown; }
};

// One drag of the pointer, in board units.
class Stroke {
 public:
  Stroke(Level level, std::string name, std::string_view view = {});
  virtual ~Stroke() = default;

  // After a leap, what lies between the two points was not passed.
  void moveTo(Vec pointer, bool leap = false);
  const Preview& preview() const { return preview_; }
  Vec pointer() const { return pointer_; }
  void useMirrors(Mirrors mirrors) { mirrors_ = mirrors; }
  // These two are for a paste, and show after the next move.
  virtual void transform(Symmetry /*symmetry*/) {}
  virtual void nudge(Point /*by*/) {}

 protected:
  // `next` starts as the last preview. Its level is settled afterwards.
  virtual void follow(Vec pointer, Preview& next) = 0;

  const Kind& kind() const { return *base_.kind; }
  const Schema& schema() const { return kind().schema(); }
  bool leapt() const { return leapt_; }
  const std::string& view() const { return view_; }
  // The level before the drag.
  const Level& base() const { return base_; }
  // The board's cell that is nearest to the pointer.
  Point cellAt(Vec pointer) const { return stage().nearest(pointer.cell()); }
  Area stage() const;
  std::string newFault(const Level& level) const;
  // The cell and its mirror images, each once.
  std::vector<Point> withImages(Point cell) const;
  // It paints the mirror images too. Returns why the cell itself was left as it is, or empty.
  std::string paint(Level& level, const LayerSpec& layer, Point cell, Symbol symbol) const;

 private:
  Level base_;
  std::string view_;
  Preview preview_;
  Vec pointer_;
  bool leapt_ = false;
  Mirrors mirrors_;
};

using StrokePtr = std::unique_ptr<Stroke>;

// Which cells a brush that paints tiles takes from a drag.
enum class PaintMode : std::uint8_t { Brush, Line, Rectangle, Hollow, Fill };

struct Press {
  std::string_view tool;
  Vec pointer;
  // The right button.
  bool erasing = false;
  std::optional<Area> selection;
  PaintMode paintMode = PaintMode::Brush;
  std::string_view view;
  // These two are for tools that take a paint mode.
  Mirrors mirrors;
  // The press paints a line from here, whatever the mode.
  std::optional<Point> lineFrom;
};

// Null if pressing there does nothing.
StrokePtr beginStroke(const Level& level, const Press& press);
// The clip follows the pointer.
StrokePtr beginPaste(const Level& level, Clip clip, std::string_view view = {});
// One side of the board follows the pointer.
StrokePtr beginResize(const Level& level, Direction side);
// The kind's own words for a rule that the level breaks, if the one before broke none.
std::string faultAddedTo(const Level& before, const Level& level);
// What to tell the designer about a resize, or empty.
std::string resizeLoss(const Schema& schema, const Level& before, const Level& after);

const Brush* findBrush(const Schema& schema, std::string_view id);
// The one that draws what is at that point, or null.
const Brush* brushAt(const Level& level, Vec point, std::string_view view);
// Those that share the brush's place in the palette, itself included.
std::vector<const Brush*> variantsOf(const Schema& schema, const Brush& brush);
// What the buttons do with this tool, for the status bar.
std::string toolInstructions(const Schema& schema, std::string_view tool, PaintMode paintMode);
// Whether the paint mode matters to this tool.
bool takesPaintMode(const Schema& schema, std::string_view tool);

}  // namespace parsmith::editor
