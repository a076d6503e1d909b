#include "core/kinds/sky/arrows.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/lists.hpp"
#include "core/kinds/sky/segment.hpp"
#include "core/model/items.hpp"

namespace parsmith::sky {
namespace {

std::vector<Segment> segmentsOf(const std::vector<Arrow>& arrows) {
  std::vector<Segment> segments;
  segments.reserve(arrows.size());
  for (const Arrow& arrow : arrows) segments.push_back(Segment::of(arrow));
  return segments;
}

float degreesOf(Vec direction) {
  return std::atan2(direction.x, -direction.y) * 180 / std::numbers::pi_v<float>;
}

}  // namespace

Arrow Arrow::of(const Record& record) {
  const auto heading = std::ranges::find(kHeadings, record.text("heading"));
  const bool* isLong = record.get<bool>("long");
  return {std::clamp(record.number("ring").value_or(0), 0, kRings - 1),
          std::fmod(record.real("angle").value_or(0), 360),
          heading == kHeadings.end() ? 0 : static_cast<int>(heading - kHeadings.begin()) - 3,
          isLong != nullptr && *isLong};
}

void Arrow::writeTo(Record& record) const {
  const Arrow was = of(record);
  const bool isNew = record.fields.empty();
  if (isNew || ring != was.ring) record.set("ring", ring);
  if (isNew || angle != was.angle) record.setReal("angle", std::fmod(angle + 720, 360));
  if (isNew || heading != was.heading) record.set("heading", std::string(kHeadings[heading + 3]));
  if (isNew || isLong != was.isLong) record.set("long", isLong);
}

void Arrow::moveTo(Vec point) {
  ring = std::clamp(static_cast<int>(std::lround((point - kSun).length() - ringRadius(0))), 0, kRings - 1);
  angle = std::round(degreesOf(point - kSun));
}

void Arrow::aimAlong(Vec direction) {
  heading = std::clamp(static_cast<int>(std::lround(std::remainder(degreesOf(direction) - angle, 360) / 45)),
                       -3, 3);
}

Vec Arrow::centre() const { return kSun + Vec::atAngle(static_cast<float>(angle)) * ringRadius(ring); }

Vec Arrow::ahead() const { return Vec::atAngle(static_cast<float>(angle + 45 * heading)); }

float Arrow::distanceTo(Vec point) const {
  const Vec away = point - centre();
  return (away - ahead() * std::clamp(away.dot(ahead()), -halfLength(), halfLength())).length();
}

std::vector<Arrow> arrowsOf(const Level& level) {
  std::vector<Arrow> arrows;
  for (const Record& record : itemsOf(level, kArrows)) arrows.push_back(Arrow::of(record));
  return arrows;
}

std::vector<std::pair<int, int>> overlapsIn(const std::vector<Arrow>& arrows) {
  const auto segments = segmentsOf(arrows);
  std::vector<std::pair<int, int>> pairs;
  for (int second = 0; second < sizeOf(segments); ++second) {
    for (int first = 0; first < second; ++first) {
      if (segments[first].touches(segments[second])) pairs.emplace_back(first, second);
    }
  }
  return pairs;
}

peeling::Blocking blockingOf(const std::vector<Arrow>& arrows) {
  const auto segments = segmentsOf(arrows);
  peeling::Blocking blocking{Digraph(arrows.size())};
  for (int flier = 0; flier < sizeOf(segments); ++flier) {
    const Segment ray = segments[flier].ray();
    for (int other = 0; other < sizeOf(segments); ++other) {
      if (other != flier && ray.touches(segments[other])) blocking.blockers[flier].add(other);
    }
  }
  return blocking;
}

float flightOf(const std::vector<Arrow>& arrows, int flier, const PieceSet& present, float beyond) {
  const auto segments = segmentsOf(arrows);
  const Segment& own = segments[flier];
  double far = own.flightTo(beyond * kUnit);
  present.forEach([&](int other) {
    const auto touchesWithin = [&](double distance) {
      return Segment{own.tail, own.ahead, own.length + distance}.touches(segments[other]);
    };
    if (other == flier || !touchesWithin(far)) return;
    for (double clear = 0; far - clear > 1;)
      (touchesWithin((clear + far) / 2) ? far : clear) = (clear + far) / 2;
  });
  return static_cast<float>(far) / kUnit;
}

}  // namespace parsmith::sky
