#include "core/kinds/tilt/features.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/item_checks.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/tilt/feature_look.hpp"

namespace parsmith::tilt {
namespace {

constexpr int kHighestValue = 999;

// 0 for a type that has no use for one.
int highestValueOf(Element type) {
  switch (type) {
    case Element::Door: return kColours - 1;
    case Element::Bumper:
    case Element::Blink: return 1;
    case Element::Number: return kHighestNumber;
    case Element::Portal:
    case Element::Switch:
    case Element::Hatch:
    case Element::Key:
    case Element::Lock: return kHighestValue;
    default: return 0;
  }
}

std::string faultOf(const Level& level, const std::vector<Feature>& all, std::size_t index) {
  const Feature& feature = all[index];
  const Record& record = itemsOf(level, kFeatures)[index];
  if (!level.bounds().contains(feature.cell)) return "is off the board";
  if (feature.type == Element::Conveyor && !record.has("dir")) return R"(needs a "dir")";
  if (const int most = highestValueOf(feature.type); most > 0 && feature.value > most)
    return fmt::format(R"(has a "value" of {}, but that must be from 0 to {})", feature.value, most);
  if (std::string misfit = misfitOf(feature, level); !misfit.empty()) return misfit;
  for (std::size_t other = 0; other < index; ++other) {
    if (feature.clashesWith(all[other]))
      return fmt::format("shares its cell with the {}", specOf(all[other].type).noun);
  }
  if (feature.type != Element::Portal) return {};
  const auto ends = std::ranges::count_if(all, [&](const Feature& other) { return feature.isTiedTo(other); });
  if (ends == 1) return "has no partner";
  return ends == 2 ? ""
                   : fmt::format(
                         R"(is one of {} with the same letter, or "value", but portals come in pairs)", ends);
}

FieldSpec featureList() {
  Names types;
  for (const Element type : featureTypes()) types.emplace_back(specOf(type).id);
  return {.key = kFeatures,
          .type = FieldType::Items,
          .label = "feature",
          .optional = true,
          .members = {{"x", MemberType::Whole, 0, kLargestSide - 1},
                      {"y", MemberType::Whole, 0, kLargestSide - 1},
                      {.key = "type", .choices = types},
                      {"value", MemberType::Whole, 0, kHighestValue, true},
                      {.key = "dir", .optional = true, .choices = {"up", "right", "down", "left"}}},
          .boxOf = [](const Record& record) { return Box::ofCell(Feature::of(record).cell); },
          .moveBy =
              [](Record& record, Point by) {
                const Point cell = Feature::of(record).cell + by;
                record.set("x", cell.x);
                record.set("y", cell.y);
              },
          .cameLater = true};
}

}  // namespace

Feature Feature::of(const Record& record) {
  const auto number = [&](const char* key) {
    return std::clamp(record.number(key).value_or(0), -9999, 9999);
  };
  const Element type = elementNamed(record.text("type"));
  return {{number("x"), number("y")},
          type >= Element::Portal && type <= Element::Bounce ? type : Element::None,
          highestValueOf(type) > 0 ? std::max(0, number("value")) : 0,
          directionNamed(record.text("dir")).value_or(Direction::Right)};
}

void Feature::writeTo(Record& record) const {
  record.set("x", cell.x);
  record.set("y", cell.y);
  if (type != Element::None) record.set("type", std::string(specOf(type).id));
  if (highestValueOf(type) > 0) record.set("value", value);
  if (type == Element::Conveyor) record.set("dir", std::string(nameOf(way)));
}

Record Feature::record() const {
  Record record;
  writeTo(record);
  return record;
}

bool Feature::isSolid() const {
  return type == Element::Lock || type == Element::Glass || type == Element::Magnet ||
         type == Element::Bounce;
}

bool Feature::hasLetter() const { return highestValueOf(type) == kHighestValue; }

bool Feature::isTiedTo(const Feature& other) const {
  return hasLetter() && familyOf(type) == familyOf(other.type) && value == other.value;
}

bool Feature::clashesWith(const Feature& other) const {
  return cell == other.cell && (type == other.type || (isOnFloor() && other.isOnFloor()));
}

std::string Feature::name() const {
  return fmt::format("the {} at {}", type == Element::None ? "feature" : specOf(type).noun, placeName(cell));
}

std::vector<Feature> featuresOf(const Level& level) {
  std::vector<Feature> features;
  for (const Record& record : itemsOf(level, kFeatures)) features.push_back(Feature::of(record));
  return features;
}

std::string misfitOf(const Feature& feature, const Level& level) {
  const Symbol tile = level.layer(kTiles).at(feature.cell);
  const Symbol piece = level.layer(kMarbles).at(feature.cell);
  if (feature.isOnHole()) return contains(kHoles, tile) ? "" : "must be on a hole";
  if (!feature.isOnFloor()) return contains(kHoles, piece) ? "" : "must be on a marble";
  if (tile != kEmpty) return "must be on plain floor";
  return feature.isSolid() && piece != kEmpty ? "is a wall, so nothing can start on it" : "";
}

std::vector<Problem> checkFeatures(const Level& level) {
  std::vector<Problem> problems = checkItems(schemaOf(level), level);
  if (!problems.empty()) return problems;
  const std::vector<Feature> all = featuresOf(level);
  std::vector<Problem> crowd;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (const std::string fault = faultOf(level, all, index); !fault.empty())
      crowd.push_back(brokenRule("bad-feature", fmt::format("{} {}.", capitalised(all[index].name()), fault),
                                 {all[index].cell}));
  }
  addFirstFew(problems, std::move(crowd));
  return problems;
}

Edges Edges::of(const Level& level) {
  const auto wrap = level.fieldOr<std::string>(kWrap);
  return {wrap == "x" || wrap == "both", wrap == "y" || wrap == "both",
          directionNamed(level.fieldOr<std::string>(kBarred))};
}

std::vector<FieldSpec> fieldSpecs() {
  const auto barring = [](const char* way, const char* sign) {
    return Choice{way, sign,
                  fmt::format("The first tilt may not be {}. That turns clockwise after each move.", way)};
  };
  return {
      {.key = kWrap,
       .label = "Wrap",
       .choices = {{"none", "No", "The edges stop everything."},
                   {"x", "Sides", "What rolls off the left or the right comes in at the other."},
                   {"y", "Ends", "What rolls off the top or the bottom comes in at the other."},
                   {"both", "Both", "What rolls off any edge comes in at the opposite one."}},
       .usual = "none",
       .forPlayers = "What rolls off an open edge comes in at the opposite one.",
       .picture = pictureOfEdges({.wrapsAcross = true}),
       .cameLater = true},
      {.key = kBarred,
       .type = FieldType::Direction,
       .label = "Barred",
       .choices = {{"none", "No", "Any tilt may be played."},
                   barring("up", "↑"),
                   barring("right", "→"),
                   barring("down", "↓"),
                   barring("left", "←")},
       .usual = "none",
       .forPlayers =
           "You cannot tilt towards the red bar. After each move it goes on clockwise, to the dotted side.",
       .picture = pictureOfEdges({.barred = Direction::Up}),
       .cameLater = true},
      featureList()};
}

}  // namespace parsmith::tilt
