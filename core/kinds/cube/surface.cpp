#include "core/kinds/cube/surface.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"

namespace parsmith::cube {
namespace {

// x runs right, y up and z towards the viewer, in half tiles from the cube's centre.
struct Triple {
  int x = 0;
  int y = 0;
  int z = 0;

  friend auto operator<=>(Triple, Triple) = default;
  friend Triple operator+(Triple a, Triple b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Triple operator*(Triple a, int times) { return {a.x * times, a.y * times, a.z * times}; }
};

int dot(Triple a, Triple b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Triple cross(Triple a, Triple b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Where the three axes go.
struct Matrix {
  Triple x;
  Triple y;
  Triple z;
  Triple operator()(Triple v) const { return x * v.x + y * v.y + z * v.z; }
};

std::vector<Matrix> allTurns() {
  const std::array<Triple, 6> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
  std::vector<Matrix> turns;
  for (const Triple x : axes) {
    for (const Triple y : axes) {
      if (dot(x, y) == 0) turns.push_back({x, y, cross(x, y)});
    }
  }
  return turns;
}

// How one side lies in space.
struct Frame {
  Triple out{0, 0, 1};
  Triple right{1, 0, 0};
  Triple down{0, -1, 0};

  Triple towards(Direction side) const { return right * stepOf(side).x + down * stepOf(side).y; }
  // The frame of the side that hangs on that edge of this one.
  Frame rolled(Direction hinge) const {
    const Point step = stepOf(hinge);
    return {towards(hinge), step.x != 0 ? out * -step.x : right, step.y != 0 ? out * -step.y : down};
  }
};

// A port, as the way that its tile faces and the way from the tile's centre to the edge.
struct Port {
  Triple out;
  Triple along;
  friend bool operator==(Port, Port) = default;
};

// The tiles in space.
class Solid {
 public:
  Solid(const std::vector<Sheet::Panel>& sides, const std::vector<Point>& cells, int size) {
    for (const Point cell : cells) {
      const auto side = std::ranges::find_if(
          sides, [cell](const Sheet::Panel& panel) { return panel.area.contains(cell); });
      const Frame frame = frameOf(sides, *side);
      const Point at = cell - side->area.corner();
      const Triple centre =
          frame.out * size + frame.right * (2 * at.x + 1 - size) + frame.down * (2 * at.y + 1 - size);
      tileAt_[centre] = sizeOf(frames_);
      frames_.push_back(frame);
      centres_.push_back(centre);
    }
  }

  Triple outOf(int tile) const { return frames_[tile].out; }
  bool runsForwards(Edge edge) const { return dot(frames_[edge.tile].towards(edge.side), {1, 1, 1}) > 0; }
  Triple pieceOf(int tile) const { return centres_[tile] + outOf(tile) * -1; }

  Edge edgeAt(Triple centre, Triple along) const {
    const int tile = tileAt_.at(centre);
    return {tile, *std::ranges::find(kDirections, along,
                                     [&](Direction side) { return frames_[tile].towards(side); })};
  }

  // Straight on if there is a tile there, and otherwise over the cube's edge.
  Edge across(Edge edge) const {
    const Triple along = frames_[edge.tile].towards(edge.side);
    const Triple ahead = centres_[edge.tile] + along * 2;
    return tileAt_.contains(ahead) ? edgeAt(ahead, along * -1)
                                   : edgeAt(pieceOf(edge.tile) + along, outOf(edge.tile));
  }

  template <class Image>
  Mapping mapEdges(const Image& image) const {
    Mapping mapping(frames_.size());
    for (int tile = 0; tile < sizeOf(frames_); ++tile) {
      for (const Direction side : kDirections)
        mapping[tile][static_cast<std::size_t>(side)] = image(Edge{tile, side});
    }
    return mapping;
  }

  Mapping mappingOf(const Matrix& matrix) const {
    return mapEdges([&](Edge edge) {
      return edgeAt(matrix(centres_[edge.tile]), matrix(frames_[edge.tile].towards(edge.side)));
    });
  }

 private:
  static Frame frameOf(const std::vector<Sheet::Panel>& sides, const Sheet::Panel& side) {
    return side.parent < 0 ? Frame() : frameOf(sides, sides[side.parent]).rolled(side.hinge);
  }

  std::vector<Frame> frames_;
  std::vector<Triple> centres_;
  std::map<Triple, int> tileAt_;
};

// The ports of the model piece with that many tiles, whose tiles face the viewer, then right, then up.
std::vector<Port> modelPorts(int tileCount) {
  const std::array<Frame, 3> faces{Frame(), Frame().rolled(Direction::Right), Frame().rolled(Direction::Up)};
  std::vector<Port> ports;
  for (int face = 0; face < tileCount; ++face) {
    for (const Direction side : kDirections) ports.push_back({faces[face].out, faces[face].towards(side)});
  }
  return ports;
}

// The sum of the ways that a piece's tiles face. A turn takes one piece to another if it takes this there.
Triple axisOf(const std::vector<Port>& ports) {
  Triple sum;
  for (std::size_t port = 0; port < ports.size(); port += 4) sum = sum + ports[port].out;
  return sum;
}

// Of the turns that keep the model in its place, the smallest to the right.
std::vector<int> twistOf(int tileCount) {
  const auto ports = modelPorts(tileCount);
  const Triple axis = axisOf(ports);
  const Triple aside = cross(axis, {1, 2, 5});
  const auto turns = allTurns();
  const Matrix twist = std::ranges::min(turns, {}, [&](const Matrix& turn) {
    const bool keeps = turn(axis) == axis && turn(aside) != aside;
    return std::pair(!keeps, dot(cross(aside, turn(aside)), axis));
  });
  std::vector<int> images;
  images.reserve(ports.size());
  for (const Port port : ports)
    images.push_back(
        static_cast<int>(std::ranges::find(ports, Port{twist(port.out), twist(port.along)}) - ports.begin()));
  return images;
}

Place placeOfTiles(const Solid& solid, const std::vector<int>& tiles) {
  const auto ports = modelPorts(sizeOf(tiles));
  Triple axis;
  for (const int tile : tiles) axis = axis + solid.outOf(tile);
  const auto turns = allTurns();
  const Matrix turn =
      *std::ranges::find(turns, axis, [&](const Matrix& matrix) { return matrix(axisOf(ports)); });
  Place place;
  for (const Port port : ports)
    place.ports.push_back(solid.edgeAt(solid.pieceOf(tiles.front()) + turn(port.out), turn(port.along)));
  return place;
}

std::vector<Sheet::Panel> netOf(int n) {
  constexpr int kFront = 2;
  constexpr int kRight = 3;
  return {{"Top", {n, 0, n, n}, kFront, Direction::Up},
          {"Left", {0, n, n, n}, kFront, Direction::Left},
          {"Front", {n, n, n, n}},
          {"Right", {2 * n, n, n, n}, kFront, Direction::Right},
          {"Back", {3 * n, n, n, n}, kRight, Direction::Right},
          {"Bottom", {n, 2 * n, n, n}, kFront, Direction::Down}};
}

}  // namespace

const Surface& Surface::ofSize(int size) {
  static const std::array<Surface, kLargest - kSmallest + 1> kSurfaces{
      Surface(2), Surface(3), Surface(4), Surface(5), Surface(6), Surface(7), Surface(8)};
  return kSurfaces.at(size - kSmallest);
}

Surface::Surface(int size) : size_(size), sides_(netOf(size)) {
  for (const Sheet::Panel& side : sides_) append(cells_, side.area.cells());
  const Solid solid(sides_, cells_, size);
  across_ = solid.mapEdges([&](Edge edge) { return solid.across(edge); });
  for (int side = 0; side < sizeOf(sides_); ++side) {
    for (const Direction way : kDirections)
      forwards_[side][static_cast<std::size_t>(way)] = solid.runsForwards({side * size * size, way});
  }

  std::map<Triple, std::vector<int>> tilesOfPiece;
  for (int tile = 0; tile < tileCount(); ++tile) tilesOfPiece[solid.pieceOf(tile)].push_back(tile);
  placeOf_.resize(cells_.size());
  for (int tile = 0; tile < tileCount(); ++tile) {
    const std::vector<int>& tiles = tilesOfPiece[solid.pieceOf(tile)];
    placeOf_[tile] = tile == tiles.front() ? sizeOf(places_) : placeOf_[tiles.front()];
    if (tile == tiles.front()) places_.push_back(placeOfTiles(solid, tiles));
  }
  for (int tiles = 1; tiles <= 3; ++tiles) twists_[tiles - 1] = twistOf(tiles);

  for (const Matrix& turn : allTurns()) turns_.push_back(solid.mappingOf(turn));
  // In the order of Symmetry, as seen on the front side.
  const std::array<Matrix, 4> symmetries{{{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
                                          {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}},
                                          {{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                                          {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}}}};
  for (const Matrix& symmetry : symmetries) symmetries_.push_back(solid.mappingOf(symmetry));
}

int Surface::tileAt(Point cell) const {
  for (int side = 0; side < sizeOf(sides_); ++side) {
    const Area area = sides_[side].area;
    if (area.contains(cell)) return (side * size_ + cell.y - area.y) * size_ + cell.x - area.x;
  }
  return -1;
}

std::string Surface::nameOf(int tile) const {
  return fmt::format("{}, row {}, column {}", sides_[sideOf(tile)].name, tile / size_ % size_ + 1,
                     tile % size_ + 1);
}

Pattern mapped(const Pattern& pattern, const Mapping& mapping) {
  Pattern image(pattern.size());
  for (int tile = 0; tile < sizeOf(pattern); ++tile) {
    for (const Direction side : kDirections) {
      const Edge edge = mapping[tile][static_cast<std::size_t>(side)];
      if (carries(pattern, {tile, side})) image[edge.tile] |= bitOf(edge.side);
    }
  }
  return image;
}

}  // namespace parsmith::cube
