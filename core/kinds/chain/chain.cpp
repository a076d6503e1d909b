#include "core/kinds/chain/chain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/item_checks.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/kind/solver.hpp"
#include "core/kind/taps.hpp"
#include "core/kinds/chain/chain_position.hpp"
#include "core/kinds/chain/generator.hpp"
#include "core/kinds/chain/look.hpp"
#include "core/kinds/chain/signature.hpp"
#include "core/model/items.hpp"

namespace parsmith::chain {
namespace {

void moveBy(Record& record, Point by) {
  Dot dot = Dot::of(record);
  dot.x = std::clamp<double>(dot.x + by.x * double{kUnit}, 0, kField.x);
  dot.y = std::clamp<double>(dot.y + by.y * double{kUnit}, 0, kField.y);
  dot.writeTo(record);
}

Schema makeSchema() {
  Names sizes;
  std::vector<Brush> brushes;
  for (const Size& size : kSizes) {
    const int index = sizeOf(sizes);
    sizes.emplace_back(size.name);
    brushes.push_back(
        {.id = size.name,
         .label = capitalised(size.name),
         .help = fmt::format("A dot whose ring reaches {}.", size.reach),
         .shortcut = static_cast<char>('1' + index),
         .gesture = Gesture::DragItem,
         .target = kDots,
         .symbol = static_cast<Symbol>(index),
         .picture = dotPicture(index),
         .instructions = "Click to place a dot. Drag one to move it, or its edge to resize it."});
  }
  return {.id = "chain",
          .title = "Chain",
          .tagline = "Pop every dot with the fewest taps.",
          .howItPlays =
              {"Tap a dot, and it pops. Its ring pops every dot that it touches, and so on down the chain. "
               "Bigger dots "
               "have wider rings. Pop them all to win; one spare tap still earns two stars.",
               "While you edit, an arrow shows who pops whom, and a plain line joins dots that pop each "
               "other. Green halos "
               "mark the roots: groups that nothing else pops, each of which needs a tap.",
               "An amber dashed line is a ring that hits or misses too narrowly for a player to see which."},
          .forPlayers =
              {"Tap a dot to pop it. Its ring pops every dot that it touches, and so on down the chain.",
               "Bigger dots have wider rings. Pop them all in as few taps as you can."},
          .unit = "tap",
          .grade = bitsScale(),
          .starSteps = {1, 2, 4, 7},
          .curve = bitsScale(),
          .scales = {{"tap", "", true, "Par", 1, 5}, bitsScale(1, 9)},
          .twoStarSlack = 1,
          .stage = kStage,
          .fields = {{.key = kDots,
                      .type = FieldType::Items,
                      .label = "dot",
                      .members = {{"x", MemberType::Real, 0, kField.x},
                                  {"y", MemberType::Real, 0, kField.y},
                                  {.key = "size", .optional = true, .choices = sizes}},
                      .boxOf = [](const Record& record) { return Dot::of(record).box(); },
                      .moveBy = moveBy}},
          .mostItems = kMostDots,
          .brushes = std::move(brushes),
          .playGesture = PlayGesture::Point,
          .playInstructions = "Click a dot to pop it, and all that its ring touches.",
          .overlay = "Rings",
          .legend = "Green halos: one of each group needs a tap. Amber: too close to call.",
          .turns = false};
}

// "3", or "one of 1, 4 or 6".
std::string anyOf(const PieceSet& dots) {
  if (dots.size() > 5) return fmt::format("one of the {} joined to {}", dots.size(), dots.first());
  Names numbers;
  dots.forEach([&](int dot) { numbers.push_back(std::to_string(dot)); });
  return (dots.size() > 1 ? "one of " : "") + listed(numbers, "or");
}

std::vector<Problem> overlapsIn(const std::vector<Dot>& dots) {
  std::vector<Problem> crowd;
  for (int second = 0; second < sizeOf(dots); ++second) {
    const Dot& dot = dots[second];
    const auto first = std::find_if(dots.begin(), dots.begin() + second, [&](const Dot& other) {
      return dot.distanceTo(other) < kSizes[dot.size].radius + kSizes[other.size].radius;
    });
    if (first - dots.begin() < second)
      crowd.push_back({"overlap",
                       Severity::Error,
                       fmt::format("Dot {} overlaps dot {}.", second, first - dots.begin()),
                       {first->box(), dot.box()}});
  }
  return crowd;
}

std::vector<Problem> closeCallProblems(const std::vector<Dot>& dots) {
  std::vector<Problem> crowd;
  for (const auto& [from, to, margin] : closeCallsIn(dots)) {
    crowd.push_back(
        {"close-call",
         Severity::Warning,
         fmt::format(
             "The ring of dot {} {} dot {} by only {:.1f} pixels, so a player cannot see whether it will.",
             from, margin >= 0 ? "hits" : "misses", to, std::floor(std::abs(margin) * 10) / 10),
         {dots[from].box(), dots[to].box()}});
  }
  return crowd;
}

Metric metricOf(Bits bits) {
  return {"bits",
          "Hardness",
          "How unlikely it is to make par by guessing, with dots that hit many the likelier guess.",
          bits.value,
          false,
          bits.exact};
}

class ChainSolver final : public Solver {
 public:
  SignaturePtr signature(const Level& level) const override { return signatureOf(level); }

  Outcome solve(const Level& level, const Query& query, Budget& /*budget*/) const override {
    const Web web(dotsOf(level));
    std::vector<int> taps;
    for (PieceSet root : web.roots()) {
      for (const int banned : numbersIn(query.off, kDotPrefix)) root.remove(banned);
      if (root.empty()) return Impossible{};
      taps.push_back(root.first());
    }
    return Optimal{solutionOfTaps(taps)};
  }

  // A tap outside the roots is always spare, so all solutions are at par and are one strategy.
  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override {
    const auto dots = dotsOf(level);
    const Web web(dots);
    const Bits bits = bitsOf(web, budget);
    Tally ways(1);
    Cluster cluster{.cost = best.solution.cost, .example = best.solution};
    Names choices;
    for (const PieceSet& root : web.roots()) {
      const Tally each = ways;
      for (int more = 1; more < root.size(); ++more) ways += each;
      if (root.size() == 1) cluster.uses.push_back(mechanicNaming(kDotPrefix, {root.first()}));
      choices.push_back(anyOf(root));
      append(cluster.sketch, drawHalos(dots, root, {0x62D392}));
    }
    cluster.count = ways.toCount(true);
    std::ranges::stable_partition(choices,
                                  [](const std::string& choice) { return !choice.starts_with("one"); });
    cluster.text = choices.empty() || choices.size() > 6
                       ? fmt::format("Taps one dot of each of the {} roots", choices.size())
                       : "Taps " + listed(choices);
    Survey survey{.shortest = cluster.count,
                  .solutions = cluster.count,
                  .clusters = {cluster},
                  .complete = true,
                  .metrics = {metricOf(bits)},
                  .difficulty = bits.exact || bits.value > schemaOf(level).starSteps.back()
                                    ? starsFor(bits.value, schemaOf(level).starSteps)
                                    : 0};
    addFirstFew(survey.problems, closeCallProblems(dots));
    return survey;
  }

  std::vector<Metric> gauge(const Level& level, const Optimal& /*best*/, Budget& budget) const override {
    return {metricOf(bitsOf(Web(dotsOf(level)), budget))};
  }
};

class ChainEditor final : public KindEditor {
 public:
  void spellOut(Level& level) const override {
    const auto dots = dotsOf(level);
    for (int number = 0; number < sizeOf(dots); ++number)
      editItem(schemaOf(level), level, number).set("size", std::string(kSizes[dots[number].size].name));
  }

  std::vector<Shape> annotate(const Level& level, std::string_view /*view*/) const override {
    const auto dots = dotsOf(level);
    return anyError(level.kind->validate(level)) ? std::vector<Shape>() : drawWeb(dots, Web(dots));
  }

  Inspection inspect(const Level& level, int item, std::string_view /*view*/) const override {
    const auto dots = dotsOf(level);
    if (sizeOf(dots) > kMostDots) return {};
    const PieceSet popped = Web(dots).pops[item];
    Inspection inspection{drawReach(dots[item]),
                          fmt::format("A tap on dot {} pops {} of {}.", item, popped.size(), dots.size())};
    append(inspection.shapes, drawHalos(dots, popped, {0xFFFFFF}));
    return inspection;
  }

  int itemAt(const Level& level, Vec point, std::string_view /*view*/) const override {
    return dotAt(dotsOf(level), point);
  }

  ItemEdit dragItem(Level& level, const ItemDrag& drag) const override {
    const Vec pointer = drag.way.back();
    if (drag.item < 0) {
      Dot dot{.size = static_cast<int>(drag.brush->symbol)};
      dot.moveTo(pointer);
      dot.writeTo(editItem(schemaOf(level), level, addItem(schemaOf(level), level, kDots, {})));
      return {"Place dot"};
    }
    Record& record = editItem(schemaOf(level), level, drag.item);
    Dot dot = Dot::of(record);
    const float grabbed = (drag.way.front() - dot.centre()).length();
    const bool moves = drag.brush == nullptr || (drag.moved && grabbed < dot.radius() - 0.07F);
    if (moves) {
      if (drag.moved) dot.moveTo(dot.centre() + pointer - drag.way.front());
    } else if (drag.moved) {
      const float pulled = (pointer - dot.centre()).length() - grabbed;
      dot.size = std::clamp(dot.size + static_cast<int>(std::lround(pulled / 0.3F)), 0, 2);
    } else {
      dot.size = static_cast<int>(drag.brush->symbol);
    }
    dot.writeTo(record);
    return {moves ? "Move dot" : "Resize dot"};
  }

  // The field is not square, so it cannot turn.
  Level transform(const Level& level, Symmetry symmetry) const override {
    Level image = level;
    auto dots = dotsOf(level);
    for (int number = 0; number < sizeOf(dots); ++number) {
      Dot& dot = dots[number];
      if (symmetry == Symmetry::MirrorLeftRight) dot.x = kField.x - dot.x;
      if (symmetry == Symmetry::MirrorUpDown) dot.y = kField.y - dot.y;
      dot.writeTo(editItem(schemaOf(level), image, number));
    }
    return image;
  }

  Area transformItems(std::vector<Record>& items, Area from, Area to, Symmetry symmetry) const override {
    const auto imageOfStep = [&](Point step) { return Vec::of(imageOf(step, {0, 0, 1, 1}, symmetry)); };
    for (Record& item : items) {
      Dot dot = Dot::of(item);
      const Vec offset = dot.centre() - Box::of(from).centre();
      dot.moveTo(Box::of(to).centre() + imageOfStep({1, 0}) * offset.x + imageOfStep({0, 1}) * offset.y);
      dot.writeTo(item);
    }
    return to;
  }
};

class Chain final : public Kind {
 public:
  Chain() : Kind(makeSchema(), kCompiledIn) {}

  const Solver& solver() const override { return solver_; }
  const KindEditor& editor() const override { return editor_; }
  const Generator* generator() const override { return &chain::generator(); }

  Level starter() const override {
    std::vector<Record> records;
    for (const Dot dot : {Dot{200, 300, 2}, Dot{390, 390, 1}, Dot{420, 535, 0}, Dot{180, 700, 1}})
      dot.writeTo(records.emplace_back());
    return {.kind = shared_from_this(), .fields = {{kDots, records}}};
  }

  std::vector<Problem> validate(const Level& level) const override {
    auto problems = checkItems(schema(), level);
    if (problems.empty()) addFirstFew(problems, overlapsIn(dotsOf(level)));
    append(problems, checkRequire(level, mechanics(level)));
    return problems;
  }

  // Only a dot of a root is ever worth tapping.
  std::vector<Mechanic> mechanics(const Level& level) const override {
    const auto dots = dotsOf(level);
    std::vector<Mechanic> all;
    if (sizeOf(dots) > kMostDots) return all;
    const Web web(dots);
    PieceSet offered;
    for (const PieceSet& root : web.roots()) offered |= root;
    for (int dot = 0; dot < sizeOf(dots); ++dot) {
      std::string id = mechanicNaming(kDotPrefix, {dot});
      if (offered.has(dot) || contains(level.require, id))
        all.push_back({std::move(id),
                       fmt::format("Must tap {}", dot),
                       fmt::format("tapping {}", dot),
                       false,
                       {dots[dot].box()}});
    }
    return all;
  }

  Scene describe(const Level& level, std::string_view /*view*/) const override {
    return drawField(dotsOf(level), {}, true);
  }

  Scene thumbnail(const Level& level) const override { return drawField(dotsOf(level), {}, false); }

  Solution review(const Level& /*level*/, const Names& actions) const override {
    std::vector<int> taps;
    for (const std::string& action : actions) taps.push_back(itemTappedBy(action).value());
    return solutionOfTaps(taps);
  }

  PositionPtr play(const Level& level) const override { return startPosition(dotsOf(level)); }

 private:
  ChainSolver solver_;
  ChainEditor editor_;
};

}  // namespace

const KindPtr& kind() {
  static const KindPtr kKind = std::make_shared<const Chain>();
  return kKind;
}

}  // namespace parsmith::chain
