#include "render/geometry/solid_mesh.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <map>

#include "render/geometry/brick_mesh.hpp"
#include "render/geometry/matrices.hpp"

namespace parsmith::render {
namespace {

constexpr float kGap = 0.022F;
constexpr float kBevel = 0.045F;

using Quad = std::array<glm::vec3, 4>;
// By Direction.
using Insets = std::array<float, 4>;

Vertex placed(const glm::mat4& placement, glm::vec3 point, glm::vec3 normal, Colour colour) {
  const glm::vec4 at = placement * glm::vec4(point, 1);
  const glm::vec3 out = glm::mat3(placement) * normal;
  return {{at.x, at.y, at.z}, {out.x, out.y, out.z}, channelsOf(colour)};
}

// Anticlockwise from the top left, seen from outside.
Quad ringOf(const Insets& by, float height) {
  const auto [up, right, down, left] = by;
  return {{{left - 0.5F, 0.5F - up, height},
           {left - 0.5F, down - 0.5F, height},
           {0.5F - right, down - 0.5F, height},
           {0.5F - right, 0.5F - up, height}}};
}

// Between pieces there is a gap. At a panel's rim the slab is mitred, so that the facets of one
// piece close into a single block.
void addBody(SolidMesh& mesh, const glm::mat4& placement, const Sheet::Facet& facet, Area panel,
             float depth) {
  const auto insets = [&](float inside, float atRim) {
    Insets by{};
    for (const Direction side : kDirections)
      by[static_cast<std::size_t>(side)] = panel.contains(facet.cell + stepOf(side)) ? inside : atRim;
    return by;
  };
  const std::array rings{ringOf(insets(kGap + kBevel, kBevel), 0),
                         ringOf(insets(kGap, kBevel / 2), -kBevel / 2), ringOf(insets(kGap, depth), -depth)};
  const auto add = [&](const Quad& quad, Colour colour) {
    const glm::vec3 normal = glm::normalize(glm::cross(quad[2] - quad[0], quad[3] - quad[1]));
    for (const int corner : {0, 1, 2, 0, 2, 3})
      mesh.vertices.push_back(placed(placement, quad[corner], normal, colour));
  };
  add(rings[0], facet.colour);
  for (std::size_t ring = 0; ring < 2; ++ring) {
    for (std::size_t i = 0; i < 4; ++i) {
      const Colour colour =
          ring == 0 ? facet.colour.mixedWith({0xFFFFFF}, 0.07F) : facet.colour.mixedWith({0}, 0.5F);
      add({rings[ring][i], rings[ring + 1][i], rings[ring + 1][(i + 1) % 4], rings[ring][(i + 1) % 4]},
          colour);
    }
  }
  add({rings[2][3], rings[2][2], rings[2][1], rings[2][0]}, facet.colour.mixedWith({0}, 0.35F));
}

void addDecal(SolidMesh& mesh, const glm::mat4& placement, Point cell, const Shape& shape, Box reach) {
  const Box top = Box::ofCell(cell);
  const Box part{{std::max(top.min.x, reach.min.x), std::max(top.min.y, reach.min.y)},
                 {std::min(top.max.x, reach.max.x), std::min(top.max.y, reach.max.y)}};
  const std::array<Vec, 4> corners{{part.min, {part.min.x, part.max.y}, part.max, {part.max.x, part.min.y}}};
  for (const int corner : {0, 1, 2, 0, 2, 3}) {
    const Vec local = corners[corner] - top.centre();
    const Vec inBox = corners[corner] - shape.box.centre();
    Vertex vertex = placed(placement, {local.x, -local.y, 0}, {0, 0, 1}, shape.colour);
    vertex.box = {inBox.x, inBox.y, shape.box.size().x / 2, shape.box.size().y / 2};
    vertex.style = {shape.radius, shape.stroke, shape.blur, 1};
    mesh.vertices.push_back(vertex);
  }
}

}  // namespace

std::array<float, 4> channelsOf(Colour colour) {
  const auto channel = [&](unsigned shift) { return static_cast<float>(colour.rgb >> shift & 0xFFU) / 255; };
  return {channel(16), channel(8), channel(0), colour.alpha};
}

SolidMesh meshOf(const Solid& solid, std::span<const Shape> marks) {
  const Sheet& sheet = solid.scene().sheet;
  SolidMesh mesh;
  // The slabs deepen into whole blocks as the solid closes.
  const float depth = std::lerp(0.14F, 0.93F, std::pow(solid.fold(), 6.0F));
  std::map<std::pair<int, int>, std::size_t> facetAt;
  for (std::size_t i = 0; i < sheet.facets.size(); ++i) {
    const Sheet::Facet& facet = sheet.facets[i];
    facetAt[{facet.cell.x, facet.cell.y}] = i;
    addBody(mesh, toGlm(solid.placements()[i]), facet, sheet.panels[facet.panel].area, depth);
  }
  if (solid.scene().stack.depth > 0) addStack(mesh, solid.scene());
  mesh.firstDecal = mesh.vertices.size();
  for (const std::span<const Shape> shapes : {std::span<const Shape>(solid.scene().shapes), marks}) {
    for (const Shape& shape : shapes) {
      if (shape.form != Form::Box || shape.flatOnly) continue;
      const Box reach = shape.box.inset(-(shape.blur + shape.stroke / 2 + 0.02F));
      // A shape that lies within one cell stays on it: the next cell of the net may fold elsewhere.
      const bool own = std::max(shape.box.size().x, shape.box.size().y) <= 1;
      const Area cells = own ? Area::between(shape.box.centre().cell(), shape.box.centre().cell())
                             : Area::between(reach.min.cell(), reach.max.cell());
      for (const Point cell : cells.cells()) {
        if (const auto facet = facetAt.find({cell.x, cell.y}); facet != facetAt.end())
          addDecal(mesh, toGlm(solid.placements()[facet->second]), cell, shape, reach);
      }
    }
  }
  return mesh;
}

}  // namespace parsmith::render
