#include "core/kinds/sky/sky.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/item_checks.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kinds/sky/generator.hpp"
#include "core/kinds/sky/look.hpp"
#include "core/kinds/sky/signature.hpp"

namespace parsmith::sky {
namespace {

constexpr const char* kLongBrush = "long-arrow";
constexpr const char* kTurnBrush = "turn";

Box boxOf(const Record& record) {
  const Arrow arrow = Arrow::of(record);
  const Vec span = arrow.ahead() * (2 * arrow.halfLength());
  return Box::centred(arrow.centre(), {std::abs(span.x), std::abs(span.y)}).inset(-0.2F);
}

void moveBy(Record& record, Point by) {
  Arrow arrow = Arrow::of(record);
  if (by != Point{}) arrow.moveTo(arrow.centre() + Vec::of(by));
  arrow.writeTo(record);
}

void turnAboutSun(Record& record, Symmetry symmetry) {
  Arrow arrow = Arrow::of(record);
  if (isTurn(symmetry)) {
    arrow.angle += symmetry == Symmetry::TurnRight ? 90 : -90;
  } else {
    arrow.angle = (symmetry == Symmetry::MirrorUpDown ? 180 : 0) - arrow.angle;
    arrow.heading = -arrow.heading;
  }
  arrow.writeTo(record);
}

Schema makeSchema() {
  const auto brush = [](const char* id, const char* label, const char* help, char shortcut, Scene picture,
                        const char* instructions) {
    return Brush{.id = id,
                 .label = label,
                 .help = help,
                 .shortcut = shortcut,
                 .gesture = Gesture::DragItem,
                 .target = kArrows,
                 .picture = std::move(picture),
                 .instructions = instructions};
  };
  constexpr const char* kDropping = "Click a ring for an arrow, or drag to aim it anywhere but at the sun.";
  return {.id = "sky",
          .title = "Sky",
          .tagline = "Launch every arrow from its orbit without a collision.",
          .howItPlays = {"Tap an arrow, and it flies straight off, unless it would pass too close to "
                         "another. Launch them all to win. "
                         "Each blocked tap costs a star.",
                         "The sun blocks nothing. No arrow points straight at it.",
                         "While you edit, an arrow's colour is the round that it leaves in, when each round "
                         "takes all that is free. "
                         "Point at one to see its flight path and what blocks it."},
          .forPlayers = {"Tap an arrow, and it flies straight off, unless it would pass too close to "
                         "another. Launch them all.",
                         "A blocked tap costs a star. The sun blocks nothing."},
          .unit = "tap",
          .grade = {"round", "depth"},
          .starSteps = peeling::kStarSteps,
          .curve = {"read", "reads"},
          .scales = peeling::scales(),
          .twoStarSlack = 1,
          .stage = kStage,
          .fields = {{.key = kArrows,
                      .type = FieldType::Items,
                      .label = "arrow",
                      .members = {{"ring", MemberType::Whole, 0, kRings - 1},
                                  {"angle", MemberType::Real, -3600, 3600},
                                  {.key = "heading", .choices = {kHeadings.begin(), kHeadings.end()}},
                                  {.key = "long", .type = MemberType::Flag, .optional = true}},
                      .boxOf = boxOf,
                      .moveBy = moveBy}},
          .mostItems = peeling::kMostPieces,
          .brushes = {brush("arrow", "Arrow", "It flies straight. Drag one to move it.", 'A',
                            arrowPicture(false), kDropping),
                      brush(kLongBrush, "Long", "A long arrow is in the way of more. Drag one to move it.",
                            'L', arrowPicture(true), kDropping),
                      brush(kTurnBrush, "Turn", "Sets an arrow's heading.", 'T', turnPicture(),
                            "Drag from an arrow the way that it should fly, or click to turn it."),
                      peeling::orderBrush()},
          .playGesture = PlayGesture::Point,
          .playInstructions = "Click an arrow whose way is clear. A blocked tap costs a star.",
          .overlay = "Paths",
          .legend = peeling::kLegend};
}

// To the next heading at which it touches no other arrow.
void turnToFit(std::vector<Arrow>& arrows, int number) {
  const auto touches = [&](const std::pair<int, int>& pair) {
    return pair.first == number || pair.second == number;
  };
  for (std::size_t tries = 0; tries < kHeadings.size(); ++tries) {
    arrows[number].heading = (arrows[number].heading + 4) % 7 - 3;
    if (std::ranges::none_of(overlapsIn(arrows), touches)) return;
  }
}

class SkyEditor final : public peeling::PeelingEditor {
 public:
  using PeelingEditor::PeelingEditor;

  int itemAt(const Level& level, Vec point, std::string_view /*view*/) const override {
    const auto arrows = arrowsOf(level);
    const auto nearest =
        std::ranges::min_element(arrows, {}, [&](const Arrow& arrow) { return arrow.distanceTo(point); });
    return nearest != arrows.end() && nearest->distanceTo(point) < 0.3F
               ? static_cast<int>(nearest - arrows.begin())
               : -1;
  }

  ItemEdit dragItem(Level& level, const ItemDrag& drag) const override {
    const std::string_view tool = drag.brush != nullptr ? drag.brush->id : std::string_view();
    const Vec pull = drag.way.back() - drag.way.front();
    if (drag.item < 0) {
      Arrow arrow{.isLong = tool == kLongBrush};
      arrow.moveTo(drag.way.front());
      if (drag.moved) arrow.aimAlong(pull);
      if (tool == kTurnBrush) return {"Turn arrow"};
      if ((arrow.centre() - drag.way.front()).length() > 0.7F)
        return {"Drop arrow", "Arrows go on the rings."};
      arrow.writeTo(editItem(schemaOf(level), level, addItem(schemaOf(level), level, kArrows, {})));
      return {"Drop arrow"};
    }
    auto arrows = arrowsOf(level);
    Arrow& arrow = arrows[drag.item];
    const bool moves = drag.brush == nullptr || (drag.moved && tool != kTurnBrush);
    if (moves) {
      if (drag.moved) arrow.moveTo(arrow.centre() + pull);
    } else if (drag.moved) {
      arrow.aimAlong(pull);
    } else if (tool != kTurnBrush && arrow.isLong != (tool == kLongBrush)) {
      arrow.isLong = !arrow.isLong;
    } else {
      turnToFit(arrows, drag.item);
    }
    arrow.writeTo(editItem(schemaOf(level), level, drag.item));
    return {moves ? "Move arrow" : "Change arrow"};
  }

  Level transform(const Level& level, Symmetry symmetry) const override {
    Level image = level;
    for (const Item& item : allItems(schemaOf(level), level))
      turnAboutSun(editItem(schemaOf(level), image, item.number), symmetry);
    return image;
  }

  // Anywhere else, they would be off their rings.
  Area transformItems(std::vector<Record>& items, Area from, Area /*to*/, Symmetry symmetry) const override {
    for (Record& item : items) turnAboutSun(item, symmetry);
    return imageOf(from, kStage, symmetry);
  }
};

class Sky final : public peeling::PeelingKind {
 public:
  Sky() : PeelingKind(makeSchema()) {}

  const KindEditor& editor() const override { return editor_; }
  const Generator* generator() const override { return &sky::generator(); }

  Level starter() const override {
    std::vector<Record> records;
    for (const Arrow arrow : {Arrow{0, 60, 0}, Arrow{2, 60, 2, true}, Arrow{1, 230, -1}})
      arrow.writeTo(records.emplace_back());
    return {.kind = shared_from_this(), .fields = {{kArrows, records}}};
  }

  Scene draw(const Level& level, const peeling::DrawState& state) const override {
    return drawSky(arrowsOf(level), state);
  }

  Scene thumbnail(const Level& level) const override { return draw(level, {}); }

  std::optional<Vec> badgeOf(const Level& level, int piece, std::string_view /*view*/) const override {
    return Arrow::of(itemsOf(level, kArrows)[piece]).centre();
  }

  SignaturePtr signatureOfLevel(const Level& level) const override { return signatureOf(level); }

  peeling::Blocking blockingOf(const Level& level) const override { return sky::blockingOf(arrowsOf(level)); }

  std::vector<Shape> drawPaths(const Level& level, const PieceSet& pieces, const PieceSet& present,
                               Colour colour) const override {
    const auto arrows = arrowsOf(level);
    std::vector<Shape> shapes;
    pieces.forEach([&](int piece) {
      append(shapes, drawFlight(arrows[piece], flightOf(arrows, piece, present, 6.85F), colour));
    });
    return shapes;
  }

  float travelOf(const Level& level, int piece, const PieceSet& present) const override {
    return flightOf(arrowsOf(level), piece, present, 8.2F);
  }

  void checkRules(const Level& level, std::vector<Problem>& problems) const override {
    const auto& records = itemsOf(level, kArrows);
    std::vector<Problem> crowd;
    for (const auto& [first, second] : overlapsIn(arrowsOf(level))) {
      crowd.push_back({"overlap",
                       Severity::Error,
                       fmt::format("Arrow {} is too close to arrow {}.", second, first),
                       {boxOf(records[first]), boxOf(records[second])}});
      // A heap of arrows has thousands of pairs.
      if (crowd.size() == peeling::kMostPieces) break;
    }
    addFirstFew(problems, std::move(crowd));
  }

 private:
  SkyEditor editor_{*this};
};

}  // namespace

const KindPtr& kind() {
  static const KindPtr kKind = std::make_shared<const Sky>();
  return kKind;
}

}  // namespace parsmith::sky
