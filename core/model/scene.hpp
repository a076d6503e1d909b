#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/geometry.hpp"

// What a level looks like, as flat shapes in board units. In grid kinds a cell is 1 by 1.
namespace parsmith {

struct Vec {
  float x = 0;
  float y = 0;

  static Vec of(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
  static Vec centreOf(Point cell) { return of(cell) + Vec{0.5F, 0.5F}; }
  float length() const;
  Point cell() const;
  // Of length 1, so many degrees clockwise from straight up.
  static Vec atAngle(float degrees);
  float dot(Vec other) const { return x * other.x + y * other.y; }

  friend bool operator==(Vec, Vec) = default;
  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator*(Vec a, float times) { return {a.x * times, a.y * times}; }
};

// The one of the four that it is closest to.
Direction directionOf(Vec offset);

struct Box {
  Vec min;
  Vec max;

  static Box of(Area area) { return {Vec::of(area.corner()), Vec::of(area.lastCell() + Point{1, 1})}; }
  static Box ofCell(Point cell) { return of({cell.x, cell.y, 1, 1}); }
  static Box centred(Vec centre, Vec size) { return {centre - size * 0.5F, centre + size * 0.5F}; }
  Vec size() const { return max - min; }
  Vec centre() const { return (min + max) * 0.5F; }
  Box inset(float by) const { return {min + Vec{by, by}, max - Vec{by, by}}; }
  Box movedBy(Vec by) const { return {min + by, max + by}; }
  bool contains(Vec p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }

  bool holds(Box inner) const {
    return inner.min.x >= min.x && inner.min.y >= min.y && inner.max.x <= max.x && inner.max.y <= max.y;
  }
  bool overlaps(Box other) const {
    return other.max.x > min.x && other.max.y > min.y && other.min.x < max.x && other.min.y < max.y;
  }

  friend bool operator==(Box, Box) = default;
};

struct Colour {
  std::uint32_t rgb = 0;
  float alpha = 1;

  Colour faded(float opacity) const { return {rgb, alpha * opacity}; }
  Colour mixedWith(Colour other, float share) const;

  friend bool operator==(Colour, Colour) = default;
};

// Names a thing that can be pointed at and moved. All its shapes carry the same one.
using PickId = int;
inline constexpr PickId kNoPick = -1;

enum class Form : std::uint8_t {
  Box,      // `box`, with corners of `radius`; a disc if that is half its side
  Line,     // through `points`
  Arrow,    // a line with a head at its last point
  Polygon,  // convex and filled, with corners at `points`
  Label,    // `text`, centred in `box` and as tall
  Picture,  // a skin's `picture`, filling `box`, which is then turned about its centre
};

struct Shape {
  Form form = Form::Box;
  Colour colour;
  Box box;
  float radius = 0;
  // The width of a line, or of a box's outline. A box without one is filled.
  float stroke = 0;
  std::vector<Vec> points;
  std::string text;
  PickId pick = kNoPick;
  // A glow: the box fades out over this distance.
  float blur = 0;
  // It stands for the sheet itself, which has a body of its own once it is folded.
  bool flatOnly = false;
  int picture = 0;
  // In degrees, clockwise.
  float turn = 0;

  friend bool operator==(const Shape&, const Shape&) = default;
};

Shape filledBox(Box box, float radius, Colour colour);
Shape outlinedBox(Box box, float radius, float stroke, Colour colour);
Shape disc(Vec centre, float radius, Colour colour);
Shape ring(Vec centre, float radius, float stroke, Colour colour);
Shape line(std::vector<Vec> points, float stroke, Colour colour);
Shape arrow(std::vector<Vec> points, float stroke, Colour colour);
Shape polygon(std::vector<Vec> corners, Colour colour);
Shape label(Vec centre, float height, std::string text, Colour colour);

// How a picked thing travels: offsets from where it stands, starting at 0,0.
struct Motion {
  PickId pick = kNoPick;
  std::vector<Vec> route;
  // Quarter turns to the right, at the start and at the end.
  int turnFrom = 0;
  int turnTo = 0;

  Motion reversed() const;
  // The same motion, for a scene in which it has already arrived.
  Motion arriving() const;
  float length() const;
  // `share` runs from 0 to 1.
  Vec at(float share) const;
};

// How a flat scene folds into a solid.
struct Sheet {
  // Each but one hangs on a side of its parent, and folds away by a right angle.
  struct Panel {
    std::string name;
    Area area;
    int parent = -1;
    Direction hinge = Direction::Up;
  };
  struct Facet {
    Point cell;
    int panel = 0;
    PickId pick = kNoPick;
    // Facets that make one piece of the solid.
    int piece = 0;
    Colour colour;
  };
  std::vector<Panel> panels;
  std::vector<Facet> facets;

  const Facet* facetAt(Point cell) const;
};

// A block in space, with an arrow on it. z runs away from the viewer.
struct Brick {
  Box face;
  float z = 0;
  float depth = 1;
  std::array<int, 3> arrow{};
  Colour colour;
  PickId pick = kNoPick;
};

// Bricks in a box of cells, of which the flat scene shows one layer or none.
struct Stack {
  Area area;
  int depth = 0;
  int layer = -1;
  std::vector<Brick> bricks;
};

// A motion, part of the way through.
struct Flight {
  Motion motion;
  float share = 0;
};

// A tile or a piece, whose shapes a skin's picture of that name can stand in for.
struct SkinSlot {
  std::string name;
  // Without a size, the shapes only go, since another slot of that name has the picture.
  Box box;
  float turn = 0;
  float opacity = 1;
  // It is a name that the designer needs, and a player does not.
  bool isCaption = false;
  std::size_t firstShape = 0;
  std::size_t endShape = 0;
};

struct Scene {
  // What a view should show.
  Box bounds;
  // Back to front.
  std::vector<Shape> shapes;
  // How many of the first shapes are the bare board, which a picture that is being traced lies on.
  std::size_t floor = 0;
  // For pixel art: the pixels along a cell. A view keeps each to a whole number of the screen's.
  int grain = 0;
  // Without panels, the scene does not fold.
  Sheet sheet;
  // Without depth, there is none.
  Stack stack;
  // The shapes stand where they rest, and each view carries them in its own way.
  std::vector<Flight> flights;
  // Something of the piece that the player has pulled out, and how far, from 0 to 1. A brick is lit instead.
  PickId lifted = kNoPick;
  float lift = 0;
  // In the order of their shapes, and none within another.
  std::vector<SkinSlot> slots;

  // With the flights carried out on the flat.
  std::vector<Shape> flatShapes() const;
  void add(Shape shape, PickId pick = kNoPick);
  // All that has been added so far is the floor.
  void endFloor() { floor = shapes.size(); }
  // The frontmost pickable box at the point.
  PickId pickAt(Vec point) const;
  std::vector<PickId> picks() const;
  // The filled boxes of a picked thing.
  std::vector<Box> boxesOf(PickId pick) const;
};

// The shapes that are added to the scene while this lives are the slot's.
class InSlot {
 public:
  InSlot(Scene& scene, SkinSlot slot);
  InSlot(const InSlot&) = delete;
  InSlot& operator=(const InSlot&) = delete;
  ~InSlot() { scene_->slots.back().endShape = scene_->shapes.size(); }

 private:
  Scene* scene_;
};

}  // namespace parsmith
