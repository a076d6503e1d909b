#include "core/kinds/tilt/tray.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith::tilt {

bool Layout::hasMarbles() const { return !std::ranges::all_of(bodies, &Body::isStone); }

Tray::Tray(const Level& level)
    : width_(level.bounds().width), features_(featuresOf(level)), edges_(Edges::of(level)) {
  const Grid& tiles = level.layer(kTiles);
  const Grid& pieces = level.layer(kMarbles);
  const std::vector<Point> points = level.bounds().cells();
  cells_.reserve(points.size());
  for (const Point point : points) {
    const Symbol piece = pieces.at(point);
    hasStones_ = hasStones_ || piece == kStone;
    if (piece != kEmpty)
      start_.bodies.push_back({static_cast<std::uint8_t>(cells_.size()),
                               piece == kStone ? kNoHue : static_cast<Hue>(piece - kHoles[0])});
    cells_.push_back(
        {tiles.at(point), tiles.at(point) == kEmpty ? Element::None : elementOfTile(tiles.at(point))});
  }
  for (const Feature& feature : features_) addFeature(feature);
  linkCells(level);
  for (const std::string& id : level.require) {
    if (elementNamed(id) == Element::None) requiredFacts_.push_back(id);
  }
}

void Tray::addFeature(const Feature& feature) {
  const int at = cellAt(feature.cell);
  Cell& cell = cells_[at];
  if (feature.isOnFloor()) {
    cell.element = feature.type;
    cell.value = feature.value;
  }
  switch (feature.type) {
    case Element::Plug: cell.hasPlug = true; break;
    case Element::Ice: cell.hasIce = true; break;
    case Element::Conveyor: cell.value = static_cast<int>(feature.way); break;
    case Element::Blink: phases_ = std::max(phases_, 2); break;
    case Element::Number:
      std::ranges::find(start_.bodies, at, &Body::cell)->number = static_cast<std::uint8_t>(feature.value);
      break;
    case Element::Portal:
      for (const Feature& other : features_) {
        if (feature.isTiedTo(other) && &other != &feature) cell.value = cellAt(other.cell);
      }
      break;
    case Element::Magnet:
      for (const Direction side : kDirections) {
        const Point beside = feature.cell + stepOf(side);
        if (Area{0, 0, width_, cellCount() / width_}.contains(beside))
          cells_[cellAt(beside)].isBesideMagnet = true;
      }
      break;
    default: break;
  }
}

void Tray::linkCells(const Level& level) {
  const Area board = level.bounds();
  for (const Direction way : kDirections) {
    const auto side = static_cast<std::size_t>(way);
    const Point step = stepOf(way);
    for (int from = 0; from < cellCount(); ++from) {
      Cell& cell = cells_[from];
      Point to = pointOf(from) + step * (cell.element == Element::Spring ? 2 : 1);
      cell.wraps[side] = edges_.wraps(way) && !board.contains(to);
      if (cell.wraps[side]) to = to - Point{step.x * board.width, step.y * board.height};
      const Cell* target = board.contains(to) ? &cells_[cellAt(to)] : nullptr;
      const bool open = target != nullptr && target->tile != kWall &&
                        (target->element != Element::Gate || target->tile == kGates[side]);
      cell.next[side] = open ? cellAt(to) : -1;
    }
  }
}

CellSet Tray::openIn(const Layout& layout) const {
  CellSet open;
  for (const Feature& feature : features_) {
    if (feature.type != Element::Hatch && feature.type != Element::Blink) continue;
    const int at = cellAt(feature.cell);
    const auto opensIt = [&](const Body& body) {
      const Cell& under = cells_[body.cell];
      return feature.type == Element::Blink
                 ? body.cell == at
                 : under.element == Element::Switch && under.value == feature.value;
    };
    if ((feature.type == Element::Blink && layout.phase % 2 != feature.value) ||
        std::ranges::any_of(layout.bodies, opensIt))
      open.add(at);
  }
  return open;
}

}  // namespace parsmith::tilt
