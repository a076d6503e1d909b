#include "core/kinds/clear/clear.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/item_checks.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kinds/clear/editing.hpp"
#include "core/kinds/clear/generator.hpp"
#include "core/kinds/clear/look.hpp"
#include "core/kinds/clear/signature.hpp"

namespace parsmith::clear {
namespace {

// A copy of a whole board keeps its layers.
template <Piece (*Read)(const Record&)>
void changeLayer(Record& record, std::string_view from, std::string_view to) {
  Piece piece = Read(record);
  if (!from.empty()) piece.z = std::max(0, piece.z + layerOf(to) - layerOf(from));
  piece.writeTo(record);
}

template <Piece (*Read)(const Record&)>
FieldSpec pieceField(const char* key, const char* name, std::vector<MemberSpec> members) {
  members.insert(members.begin(), {{"x", MemberType::Whole, 0, kLargestSide - 1},
                                   {"y", MemberType::Whole, 0, kLargestSide - 1}});
  return {.key = key,
          .type = FieldType::Items,
          .label = name,
          .optional = true,
          .members = std::move(members),
          .boxOf = [](const Record& record) { return Box::of(Read(record).area); },
          .moveBy = [](Record& record, Point by) { Read(record).movedBy(by).writeTo(record); },
          .isInView = [](const Record& record,
                         std::string_view view) { return Read(record).inLayer(layerOf(view)); },
          .changeView = changeLayer<Read>};
}

Schema makeSchema() {
  Names ways;
  for (const Way& way : kWays) ways.emplace_back(way.name);
  return {
      .id = "clear",
      .title = "Clear",
      .tagline = "Send every piece off once its way is clear.",
      .howItPlays =
          {"Tap a piece, and it leaves the way that its arrow points, if nothing is between it and the edge. "
           "Clear them "
           "all to win. Each blocked tap costs a star.",
           "A snake follows its head, so only the lane in front of the head must be empty, of its own body "
           "too.",
           "On a board with depth, blocks can also leave to the front (a dot) or to the back (a cross).",
           "While you edit, a piece's colour is the round that it leaves in, when each round takes all that "
           "is free."},
      .forPlayers =
          {"Tap a piece, and it leaves the way that its arrow points, unless something is in its way. Clear "
           "them all. A blocked tap costs a star.",
           "On a block in 3D, a dot points at you and a cross away from you. Drag to turn the pile."},
      .unit = "tap",
      .grade = {"round", "depth"},
      .starSteps = peeling::kStarSteps,
      .curve = {"round", "depth"},
      .scales = peeling::scales(),
      .twoStarSlack = 1,
      .smallestSide = 1,
      .largestSide = kLargestSide,
      .layers = {{.key = kTiles, .symbols = U"#", .solid = U"#", .wall = kObstacle}},
      .fields = {{.key = kDepth, .type = FieldType::Number, .label = "Depth", .least = 1, .most = kDeepest},
                 pieceField<Piece::block>(kBlocks, "block",
                                          {{"z", MemberType::Whole, 0, kDeepest - 1, true},
                                           {"w", MemberType::Whole, 1, kLargestSide, true},
                                           {"h", MemberType::Whole, 1, kLargestSide, true},
                                           {"d", MemberType::Whole, 1, kDeepest, true},
                                           {.key = "dir", .choices = ways}}),
                 pieceField<Piece::snake>(kSnakes, "snake", {{"path"}})},
      .mostItems = peeling::kMostPieces,
      .brushes = brushes(),
      .playGesture = PlayGesture::Point,
      .playInstructions = "Click a piece whose way is clear. A blocked tap costs a star.",
      .overlay = "Lanes",
      .legend = peeling::kLegend};
}

// What is wrong with one piece, given the owners of the cells so far. It takes its own cells.
std::string faultOf(const Level& level, const Item& item, const Piece& piece,
                    std::map<std::array<int, 3>, std::string>& owners) {
  const std::string path = lowerCase(item.record->text("path"));
  if (piece.isSnake() && (path.empty() || path.find_first_not_of("urdl") != std::string::npos))
    return "needs a \"path\" of one or more of the letters U, R, D and L";
  if (piece.isSnake() && depthOf(level) > 1) return "needs a flat board, of depth 1";
  for (const Spot spot : piece.cells()) {
    if (!level.bounds().contains(spot.flat)) return "reaches off the board";
    if (spot.z >= depthOf(level)) return "reaches behind the last layer";
    const auto where = [&] {
      return placeName(spot.flat) + (depthOf(level) > 1 ? fmt::format(", layer {}", spot.z + 1) : "");
    };
    if (level.layer(kTiles).at(spot.flat) == kObstacle) return "is on the obstacle at " + where();
    const auto [owner, isNew] = owners.try_emplace({spot.flat.x, spot.flat.y, spot.z}, nameOf(item));
    if (!isNew)
      return fmt::format("overlaps {} at {}", owner->second == nameOf(item) ? "itself" : owner->second,
                         where());
  }
  return {};
}

class ClearEditor final : public peeling::PeelingEditor {
 public:
  using PeelingEditor::PeelingEditor;

  void settle(Level& level) const override { level.fields.try_emplace(kDepth, 1); }

  void spellOut(Level& level) const override {
    settle(level);
    const auto pieces = piecesOf(level);
    for (int number = 0; number < sizeOf(pieces); ++number)
      pieces[number].spellOut(editItem(schemaOf(level), level, number));
  }

  // A board that is made shallower cuts its blocks short, as one that is made narrower drops them.
  void carryOver(const Level& before, Level& level) const override {
    const int depth = depthOf(level);
    if (depth >= depthOf(before)) return;
    const auto pieces = piecesOf(level);
    for (int number = 0; number < sizeOf(pieces); ++number) {
      Piece piece = pieces[number];
      piece.depth = std::max(1, std::min(piece.depth, depth - piece.z));
      if (!piece.isSnake()) piece.writeTo(editItem(schemaOf(level), level, number));
    }
    removeItems(schemaOf(level), level, [&](const Item& item) { return pieces[item.number].z >= depth; });
  }

  int itemAt(const Level& level, Vec point, std::string_view view) const override {
    const auto pieces = piecesOf(level);
    const int layer = layerOf(view);
    for (int number = sizeOf(pieces) - 1; number >= 0; --number) {
      const Piece& piece = pieces[number];
      if (piece.covers(point.cell(), layer == depthOf(level) - 1 ? std::max(layer, piece.z) : layer))
        return number;
    }
    return -1;
  }

  ItemEdit dragItem(Level& level, const ItemDrag& drag) const override {
    return dragPiece(schemaOf(level), level, drag);
  }

  Level transform(const Level& level, Symmetry symmetry) const override {
    Level image = KindEditor::transform(level, symmetry);
    const auto pieces = piecesOf(level);
    for (int number = 0; number < sizeOf(pieces); ++number)
      pieces[number].transformed(level.bounds(), symmetry).writeTo(editItem(schemaOf(level), image, number));
    return image;
  }
};

class Clear final : public peeling::PeelingKind {
 public:
  Clear() : PeelingKind(makeSchema()) {}

  const KindEditor& editor() const override { return editor_; }
  const Notation* notation() const override { return &typedForm(); }
  const Generator* generator() const override { return &clear::generator(); }

  Level starter() const override {
    const auto block = [](int x, int y, int w, const char* dir) {
      return Record{{{"x", x}, {"y", y}, {"w", w}, {"h", 1}, {"dir", dir}}};
    };
    return {.kind = shared_from_this(),
            .layers = {{kTiles, Grid::blank(6, 6)}},
            .fields = {{kDepth, 1},
                       {kBlocks,
                        std::vector{block(1, 3, 2, "right"), block(4, 3, 1, "up"), block(4, 1, 1, "left")}}}};
  }

  std::vector<Choice> views(const Level& level) const override {
    std::vector<Choice> layers;
    for (int layer = 0; depthOf(level) > 1 && layer < depthOf(level); ++layer)
      layers.push_back({std::to_string(layer), (layer == 0 ? "Layer " : "") + std::to_string(layer + 1),
                        "Layer 1 is the front."});
    return layers;
  }

  Scene thumbnail(const Level& level) const override {
    return depthOf(level) > 1 ? drawOblique(level) : drawLevel(level, {});
  }

  Scene draw(const Level& level, const peeling::DrawState& state) const override {
    return drawLevel(level, state);
  }

  std::optional<Vec> badgeOf(const Level& level, int piece, std::string_view view) const override {
    const Piece found = pieceOf(level, piece);
    if (!found.inLayer(layerOf(view))) return std::nullopt;
    return found.isSnake() ? Vec::centreOf(found.body.back()) : Box::of(found.area).centre();
  }

  SignaturePtr signatureOfLevel(const Level& level) const override { return signatureOf(level); }

  peeling::Blocking blockingOf(const Level& level) const override { return Space(level).blocking(); }

  std::vector<Shape> drawPaths(const Level& level, const PieceSet& pieces, const PieceSet& present,
                               Colour colour) const override {
    const Space space(level);
    std::vector<Shape> shapes;
    pieces.forEach([&](int piece) {
      append(shapes, drawLane(pieceOf(level, piece), space.runOf(piece, present).steps, colour));
    });
    return shapes;
  }

  float travelOf(const Level& level, int piece, const PieceSet& present) const override {
    const Piece moving = pieceOf(level, piece);
    const auto [steps, leaves] = Space(level).runOf(piece, present);
    const Spot step = moving.step();
    const int length = moving.isSnake() ? sizeOf(moving.body)
                                        : std::abs(step.flat.x * moving.area.width +
                                                   step.flat.y * moving.area.height + step.z * moving.depth);
    return static_cast<float>(steps + (leaves ? length + (depthOf(level) > 1 ? 4 : 1) : 0));
  }

  void checkRules(const Level& level, std::vector<Problem>& problems) const override {
    const auto obstacles = level.layer(kTiles).cellsOf(kObstacle);
    if (depthOf(level) > 1 && !obstacles.empty())
      problems.push_back(
          brokenRule("obstacle-with-depth", "Obstacles need a flat board, of depth 1.", obstacles));
    std::map<std::array<int, 3>, std::string> owners;
    std::vector<Problem> crowd;
    for (const Item& item : allItems(schema(), level)) {
      const std::string fault = faultOf(level, item, pieceOf(level, item.number), owners);
      if (!fault.empty())
        crowd.push_back({"misplaced-piece",
                         Severity::Error,
                         fmt::format("{} {}.", capitalised(nameOf(item)), fault),
                         {item.box()}});
    }
    addFirstFew(problems, std::move(crowd));
  }

 private:
  ClearEditor editor_{*this};
};

}  // namespace

const KindPtr& kind() {
  static const KindPtr kKind = std::make_shared<const Clear>();
  return kKind;
}

}  // namespace parsmith::clear
