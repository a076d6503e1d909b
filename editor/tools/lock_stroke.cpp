#include "core/base/lists.hpp"
#include "core/model/locks.hpp"
#include "editor/tools/strokes.hpp"

namespace parsmith::editor {
namespace {

class LockStroke final : public Stroke {
 public:
  // One that starts on a locked cell unlocks, whichever button it is.
  LockStroke(const Level& level, const Press& press)
      : Stroke(level, "Change locks"),
        last_(cellAt(press.pointer)),
        cells_(lockedCells(schema(), level)),
        unlocking_(press.erasing || contains(cells_, last_)) {}

 private:
  void follow(Vec pointer, Preview& next) override {
    auto passed = cellsAfter(last_, cellAt(pointer));
    passed.push_back(std::exchange(last_, cellAt(pointer)));
    for (const Point cell : passed) {
      std::erase(cells_, cell);
      if (!unlocking_) cells_.push_back(cell);
    }
    setLockedCells(schema(), next.level, cells_);
  }

  Point last_;
  std::vector<Point> cells_;
  bool unlocking_;
};

}  // namespace

StrokePtr lockStroke(const Level& level, const Press& press) {
  return std::make_unique<LockStroke>(level, press);
}

}  // namespace parsmith::editor
