#include "render/geometry/solid.hpp"

#include <algorithm>
#include <cmath>

#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "render/geometry/solid_mesh.hpp"
#include "tests/support/cubes.hpp"

namespace parsmith::test {
namespace {

using render::Solid;
using render::Vec3;

constexpr Box kViewport{{10, 20}, {610, 420}};

Vec3 inSpace(const Solid& solid, int facet, Vec local, float height = 0) {
  const render::Matrix& m = solid.placements().at(facet);
  Vec3 point{};
  for (std::size_t i = 0; i < 3; ++i)
    point[i] = m[i] * local.x - m[4 + i] * local.y + m[8 + i] * height + m[12 + i];
  return point;
}

float distance(Vec3 a, Vec3 b) { return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]); }

// The two ends of an edge, going clockwise round its tile.
std::array<Vec3, 2> endsOf(const Solid& solid, cube::Edge edge) {
  const Vec out = Vec::of(stepOf(edge.side)) * 0.5F;
  const Vec along = Vec::of(stepOf(turnedRight(edge.side))) * 0.5F;
  return {inSpace(solid, edge.tile, out - along), inSpace(solid, edge.tile, out + along)};
}

float gapAt(const Solid& solid, const cube::Surface& surface, cube::Edge edge) {
  const auto own = endsOf(solid, edge);
  const auto other = endsOf(solid, surface.across(edge));
  return std::max(distance(own[0], other[1]), distance(own[1], other[0]));
}

TEST_CASE("tiles that meet in the logic meet in the folded solid, and only the seven cuts ever open") {
  for (int size = 2; size <= 8; ++size) {
    const cube::Surface& surface = cube::Surface::ofSize(size);
    const Scene scene = cubeKind().describe(blankCube(size), {});
    for (const float fold : {0.0F, 0.37F, 1.0F}) {
      const Solid solid(scene, fold, {}, kViewport);
      int open = 0;
      int wrong = 0;
      for (int tile = 0; tile < surface.tileCount(); ++tile) {
        for (const Direction side : kDirections) {
          const bool apart = gapAt(solid, surface, {tile, side}) > 1e-3F;
          open += apart ? 1 : 0;
          wrong += apart == (fold < 1 && surface.isCut({tile, side})) ? 0 : 1;
        }
      }
      CHECK(wrong == 0);
      CHECK(open == (fold < 1 ? 2 * 7 * size : 0));
    }
  }
}

TEST_CASE("in the mesh itself, a trace reaches the very point at which the next tile takes it up") {
  for (int size = 2; size <= 8; ++size) {
    const Level level = helped(blankCube(size), "generate", size);
    const cube::Surface& surface = cube::surfaceOf(level);
    const Scene scene = cubeKind().describe(level, {});
    const Solid solid(scene, 1, {}, kViewport);
    const render::SolidMesh mesh = meshOf(solid, {});
    const cube::Pattern drawn = drawingOf(level);
    int wrong = 0;
    for (int tile = 0; tile < surface.tileCount(); tile += size - 1) {
      for (const Direction side : kDirections) {
        // Found from the neighbour's side, and looked for among the vertices that face this tile's way.
        const cube::Edge other = surface.across({tile, side});
        const Vec3 meeting = inSpace(solid, other.tile, Vec::of(stepOf(other.side)) * 0.5F);
        const render::Matrix& own = solid.placements()[tile];
        const bool reached = std::any_of(
            mesh.vertices.begin() + static_cast<long>(mesh.firstDecal), mesh.vertices.end(),
            [&](const render::Vertex& vertex) {
              return vertex.style[2] == 0 && distance(vertex.normal, {own[8], own[9], own[10]}) < 0.01F &&
                     distance(vertex.position, meeting) < 0.12F;
            });
        wrong += reached == cube::carries(drawn, {tile, side}) ? 0 : 1;
      }
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("picking finds the point that was projected, on every side that is faced") {
  const Scene scene = cubeKind().describe(blankCube(4), {});
  for (int panel = 0; panel < 6; ++panel) {
    const Solid solid(scene, 1, Solid(scene, 1, {5, 1, 1.3F}, kViewport).facing(panel), kViewport);
    int seen = 0;
    for (const Sheet::Facet& facet : scene.sheet.facets) {
      const Vec point = Vec::of(facet.cell) + Vec{0.2F, 0.7F};
      const auto pixel = solid.project(point);
      CHECK(pixel.has_value() == (facet.panel == panel));
      if (pixel) CHECK((solid.pick(*pixel).value() - point).length() < 0.02F);
      seen += pixel ? 1 : 0;
    }
    CHECK(seen == 16);
    CHECK_FALSE(solid.pick(kViewport.min).has_value());
  }
}

TEST_CASE("a piece flies as one block, and lands as the next position shows it") {
  const Level level = helped(blankCube(3), "generate", 1);
  const PositionPtr start = cubeKind().play(level);
  const auto facetOf = [](const Scene& scene, PickId pick) {
    return static_cast<int>(std::ranges::find(scene.sheet.facets, pick, &Sheet::Facet::pick) -
                            scene.sheet.facets.begin());
  };
  for (const PickId pick : {0, 1, 4}) {
    for (const Turn& turn : start->turnsOf(pick)) {
      Scene scene = start->scene();
      const Scene after = turn.after->scene();
      for (const Motion& motion : turn.motions) scene.flights.push_back({motion, 0.4F});
      const Solid flying(scene, 1, {}, kViewport);
      for (Flight& flight : scene.flights) flight.share = 1;
      const Solid landed(scene, 1, {}, kViewport);
      const Solid resting(after, 1, {}, kViewport);
      for (const Motion& motion : turn.motions) {
        const int facet = facetOf(scene, motion.pick);
        const Vec turnedUp = Vec::of(stepOf(turnedRight(Direction::Up, motion.turnTo))) * 0.5F;
        CHECK(distance(inSpace(landed, facet, {0, -0.5F}),
                       inSpace(resting, facetOf(after, motion.pick), turnedUp)) < 0.01F);
        if (scene.sheet.facets[facet].piece != scene.sheet.facets[pick].piece) continue;
        CHECK(distance(inSpace(flying, facet, {}, -0.5F), inSpace(flying, pick, {}, -0.5F)) < 0.01F);
        CHECK(distance(inSpace(flying, facet, {}), inSpace(flying, pick, {})) ==
              doctest::Approx(facet == pick ? 0 : std::sqrt(0.5)).epsilon(0.01));
      }
    }
  }
}

}  // namespace
}  // namespace parsmith::test
