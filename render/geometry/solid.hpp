#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/model/scene.hpp"

namespace parsmith::render {

// x runs right, y up and z towards the viewer.
using Vec3 = std::array<float, 3>;
// Column by column.
using Matrix = std::array<float, 16>;

// The viewer's place. Angles are in radians, and at 0 the flat sheet is seen face on.
struct Orbit {
  float yaw = 0;
  float pitch = 0;
  float zoom = 1;
  friend bool operator==(Orbit, Orbit) = default;
};

// It shows three sides.
inline constexpr Orbit kUsualOrbit{-0.55F, 0.45F};

// A scene's stack, or its sheet folded from 0 (flat) to 1 (closed), seen in a viewport.
class Solid {
 public:
  // The scene must outlive it.
  Solid(const Scene& scene, float fold, Orbit orbit, Box viewport);

  // The point of the flat scene that shows at this pixel.
  std::optional<Vec> pick(Vec pixel) const;
  // The pixel at which a point of the flat scene shows, if its side faces the viewer.
  std::optional<Vec> project(Vec point) const;
  // The brick that shows at this pixel, or null.
  const Brick* pickBrick(Vec pixel) const;
  // A pixel at which the brick shows, if the middle of any of its faces does.
  std::optional<Vec> project(const Brick& brick) const;
  // An orbit that looks along a brick's way out, from outside.
  Orbit facing(const Brick& brick) const;
  // An orbit that looks straight at a panel, or at the edge between two, and turns as little as it can.
  Orbit facing(int panel, std::optional<int> second = std::nullopt) const;

  const Scene& scene() const { return *scene_; }
  float fold() const { return fold_; }
  // For each facet, from its own space to the solid's. There its top is the unit square round the
  // origin, and its body lies below z = 0.
  const std::vector<Matrix>& placements() const { return placements_; }
  const Matrix& view() const { return view_; }
  const Matrix& projection() const { return projection_; }

 private:
  // From the near plane to the far one.
  std::pair<Vec3, Vec3> rayThrough(Vec pixel) const;
  Vec pixelOf(Vec3 seen) const;
  Orbit facing(Vec3 way) const;

  const Scene* scene_;
  float fold_;
  Orbit orbit_;
  Box viewport_;
  std::vector<Matrix> panels_;
  std::vector<Matrix> placements_;
  Matrix view_{};
  Matrix projection_{};
};

}  // namespace parsmith::render
