#include "render/geometry/solid.hpp"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <limits>
#include <numbers>

#include "render/geometry/matrices.hpp"

namespace parsmith::render {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kFieldOfView = 0.45F;

glm::vec3 lying(Vec point) { return {point.x, -point.y, 0}; }
glm::mat4 shift(glm::vec3 by) { return glm::translate(glm::mat4(1), by); }
glm::mat4 spin(float angle, glm::vec3 axis) { return glm::rotate(glm::mat4(1), angle, axis); }
glm::vec3 apply(const glm::mat4& matrix, glm::vec3 point) { return matrix * glm::vec4(point, 1); }

glm::mat4 foldOf(const Sheet& sheet, int index, float fold) {
  const Sheet::Panel& panel = sheet.panels[index];
  if (panel.parent < 0) return glm::mat4(1);
  const Box parent = Box::of(sheet.panels[panel.parent].area);
  const Vec out = Vec::of(stepOf(panel.hinge));
  const glm::vec3 hinge =
      lying(parent.centre() + Vec{out.x * parent.size().x, out.y * parent.size().y} * 0.5F);
  const glm::vec3 axis = glm::cross(glm::vec3(0, 0, 1), lying(out));
  return foldOf(sheet, panel.parent, fold) * shift(hinge) * spin(fold * kPi / 2, axis) * shift(-hinge);
}

// A piece rises, swings round the solid's centre, and sinks into its new place. It turns about its
// own middle, which on a closed solid all its facets share.
glm::mat4 inFlight(const glm::mat4& from, const glm::mat4& to, float share, glm::vec3 centre, bool closed) {
  const glm::vec3 middle(0, 0, -0.5F);
  const glm::vec3 start = apply(from, middle) - centre;
  const glm::vec3 end = apply(to, middle) - centre;
  glm::mat3 turn = glm::mat3(to) * glm::transpose(glm::mat3(from));
  // A half turn can go either way, and rounding noise must not send one piece's facets different ways.
  for (int column = 0; column < 3 && closed; ++column) turn[column] = glm::round(turn[column]);
  const glm::mat4 turned = glm::mat4_cast(glm::slerp(glm::quat(1, 0, 0, 0), glm::quat_cast(turn), share)) *
                           glm::mat4(glm::mat3(from));
  const float rise = std::sin(share * kPi);
  glm::vec3 at = glm::mix(start, end, share) + glm::vec3(from[2]) * rise;
  if (closed) {
    const float angle =
        std::acos(std::clamp(glm::dot(glm::normalize(start), glm::normalize(end)), -1.0F, 1.0F));
    glm::vec3 axis = glm::cross(start, end);
    if (glm::length(axis) < 0.01F) axis = glm::cross(start, glm::vec3(0.3F, 1, 0.2F));
    const float reach = glm::mix(glm::length(start), glm::length(end), share) +
                        std::sqrt(std::max(0.0F, rise)) * (1 + angle * 0.12F * glm::length(start));
    at = apply(spin(angle * share, axis), glm::normalize(start)) * reach;
  }
  return shift(centre + at) * turned * shift(-middle);
}

}  // namespace

Solid::Solid(const Scene& scene, float fold, Orbit orbit, Box viewport)
    : scene_(&scene), fold_(fold), orbit_(orbit), viewport_(viewport) {
  const Sheet& sheet = scene.sheet;
  std::vector<glm::vec3> corners;
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const Sheet::Panel& panel : sheet.panels) {
    const glm::mat4 folded = foldOf(sheet, static_cast<int>(panels_.size()), fold);
    panels_.push_back(fromGlm(folded));
    const Box box = Box::of(panel.area);
    for (const Vec corner : {box.min, box.max, Vec{box.min.x, box.max.y}, Vec{box.max.x, box.min.y}}) {
      corners.push_back(apply(folded, lying(corner)));
      low = glm::min(low, corners.back());
      high = glm::max(high, corners.back());
    }
  }
  if (scene.stack.depth > 0) {
    const Extent space = extentOf(Box::of(scene.stack.area), 0, static_cast<float>(scene.stack.depth));
    corners = {low = space.centre - space.half, high = space.centre + space.half};
  }
  const glm::vec3 centre = (low + high) / 2.0F;
  float radius = 0;
  for (const glm::vec3 corner : corners) radius = std::max(radius, glm::distance(corner, centre) + 0.4F);

  const auto resting = [&](const Sheet::Facet& facet, int quarters) {
    return toGlm(panels_[facet.panel]) * shift(lying(Vec::centreOf(facet.cell))) *
           spin(static_cast<float>(-quarters) * kPi / 2, {0, 0, 1});
  };
  const auto lifted = std::ranges::find(sheet.facets, scene.lifted, &Sheet::Facet::pick);
  glm::vec3 pull(0);
  for (const Sheet::Facet& facet : sheet.facets) {
    if (lifted != sheet.facets.end() && facet.piece == lifted->piece) pull += glm::vec3(resting(facet, 0)[2]);
  }
  for (const Sheet::Facet& facet : sheet.facets) {
    glm::mat4 placement = resting(facet, 0);
    for (const auto& [motion, share] : scene.flights) {
      if (motion.pick != facet.pick) continue;
      const Sheet::Facet* from = sheet.facetAt((Vec::centreOf(facet.cell) + motion.route.front()).cell());
      const Sheet::Facet* to = sheet.facetAt((Vec::centreOf(facet.cell) + motion.route.back()).cell());
      if (from != nullptr && to != nullptr)
        placement =
            inFlight(resting(*from, motion.turnFrom), resting(*to, motion.turnTo), share, centre, fold == 1);
    }
    if (lifted != sheet.facets.end() && facet.piece == lifted->piece)
      placement = shift(glm::normalize(pull) * (0.6F * scene.lift)) * placement;
    placements_.push_back(fromGlm(placement));
  }

  const float aspect = std::max(1.0F, viewport.size().x) / std::max(1.0F, viewport.size().y);
  const float distance = radius / std::sin(kFieldOfView / 2) / std::min(1.0F, aspect);
  view_ = fromGlm(shift({0, 0, -distance}) * spin(orbit.pitch, {1, 0, 0}) * spin(orbit.yaw, {0, 1, 0}) *
                  shift(-centre));
  projection_ = fromGlm(glm::scale(glm::mat4(1), {orbit.zoom, orbit.zoom, 1}) *
                        glm::perspective(kFieldOfView, aspect, distance * 0.3F, distance * 2));
}

std::pair<Vec3, Vec3> Solid::rayThrough(Vec pixel) const {
  const glm::mat4 back = glm::inverse(toGlm(projection_) * toGlm(view_));
  const Vec offset = pixel - viewport_.centre();
  const auto unprojected = [&](float depth) {
    const glm::vec4 point =
        back * glm::vec4(2 * offset.x / viewport_.size().x, -2 * offset.y / viewport_.size().y, depth, 1);
    return glm::vec3(point) / point.w;
  };
  return {fromGlm(unprojected(-1)), fromGlm(unprojected(1) - unprojected(-1))};
}

const Brick* Solid::pickBrick(Vec pixel) const {
  const auto [near, ray] = rayThrough(pixel);
  const Brick* hit = nullptr;
  float nearest = 1;
  for (const Brick& brick : scene_->stack.bricks) {
    const Extent box = extentOf(brick.face, brick.z, brick.depth);
    float enters = 0;
    float leaves = nearest;
    for (int axis = 0; axis < 3; ++axis) {
      const float along = ray[axis] != 0 ? ray[axis] : 1e-9F;
      const float middle = (box.centre[axis] - near[axis]) / along;
      enters = std::max(enters, middle - box.half[axis] / std::abs(along));
      leaves = std::min(leaves, middle + box.half[axis] / std::abs(along));
    }
    if (enters >= leaves) continue;
    nearest = enters;
    hit = &brick;
  }
  return hit;
}

std::optional<Vec> Solid::project(const Brick& brick) const {
  const Extent box = extentOf(brick.face, brick.z, brick.depth);
  for (int face = 0; face < 6; ++face) {
    glm::vec3 middle = box.centre;
    middle[face % 3] += box.half[face % 3] * (face < 3 ? 1.0F : -1.0F);
    const Vec pixel = pixelOf(fromGlm(apply(toGlm(view_), middle)));
    if (const Brick* seen = pickBrick(pixel); seen != nullptr && seen->pick == brick.pick) return pixel;
  }
  return std::nullopt;
}

std::optional<Vec> Solid::pick(Vec pixel) const {
  const glm::vec3 near = toGlm(rayThrough(pixel).first);
  const glm::vec3 ray = toGlm(rayThrough(pixel).second);
  std::optional<Vec> hit;
  float nearest = 1;
  for (std::size_t i = 0; i < placements_.size(); ++i) {
    const glm::mat4 placement = toGlm(placements_[i]);
    const glm::mat3 inward = glm::transpose(glm::mat3(placement));
    const glm::vec3 origin = inward * (near - glm::vec3(placement[3]));
    const glm::vec3 along = inward * ray;
    const float reach = along.z != 0 ? -origin.z / along.z : -1;
    const glm::vec3 at = origin + along * reach;
    if (reach < 0 || reach >= nearest || std::max(std::abs(at.x), std::abs(at.y)) > 0.501F) continue;
    nearest = reach;
    // The back of a facet hides what is behind it, but cannot be drawn on.
    hit.reset();
    if (along.z < 0) hit = Vec::centreOf(scene_->sheet.facets[i].cell) + Vec{at.x, -at.y} * 0.99F;
  }
  return hit;
}

std::optional<Vec> Solid::project(Vec point) const {
  const Sheet::Facet* facet = scene_->sheet.facetAt(point.cell());
  if (facet == nullptr) return std::nullopt;
  const glm::mat4 toView = toGlm(view_) * toGlm(panels_[facet->panel]);
  const glm::vec3 seen = apply(toView, lying(point));
  if (glm::dot(glm::vec3(toView[2]), glm::normalize(-seen)) < 0.15F) return std::nullopt;
  return pixelOf(fromGlm(seen));
}

Vec Solid::pixelOf(Vec3 seen) const {
  const glm::vec4 clip = toGlm(projection_) * glm::vec4(toGlm(seen), 1);
  return viewport_.centre() +
         Vec{clip.x * viewport_.size().x, -clip.y * viewport_.size().y} * (0.5F / clip.w);
}

Orbit Solid::facing(int panel, std::optional<int> second) const {
  const glm::vec3 own(toGlm(panels_[panel])[2]);
  return facing(fromGlm(own * 1.2F + glm::vec3(toGlm(panels_[second.value_or(panel)])[2])));
}

Orbit Solid::facing(const Brick& brick) const {
  return facing(fromGlm(glm::vec3(brick.arrow[0], -brick.arrow[1], -brick.arrow[2])));
}

Orbit Solid::facing(Vec3 way) const {
  const glm::vec3 out = glm::normalize(toGlm(way));
  const float yaw = std::abs(out.y) > 0.99F ? 0 : std::atan2(-out.x, out.z);
  return {orbit_.yaw + std::remainder(yaw - orbit_.yaw, 2 * kPi), std::asin(std::clamp(out.y, -1.0F, 1.0F)),
          orbit_.zoom};
}

}  // namespace parsmith::render
