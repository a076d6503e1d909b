#include "core/export/paper_net.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/net.hpp"

namespace parsmith {
namespace {

// In millimetres, as is all that is drawn here.
constexpr float kPageMargin = 15;
constexpr float kTabDepth = 10;
constexpr float kRulerLength = 50;
constexpr float kCutWidth = 0.35F;
constexpr Colour kPaper{0xFFFFFF};
constexpr Colour kDarkInk{0x1B1F27};
constexpr Colour kGreyInk{0x6B7484};

class NetPage {
 public:
  NetPage(Sheet sheet, std::vector<Seam> seams) : sheet_(std::move(sheet)), seams_(std::move(seams)) {
    std::vector<Point> cells;
    cells.reserve(sheet_.facets.size());
    for (const Sheet::Facet& facet : sheet_.facets) cells.push_back(facet.cell);
    net_ = Area::around(cells);
    const Vec size = Box::of(net_).size();
    const Vec room = kNetPage - Vec{2 * kPageMargin + kTabDepth, 2 * kPageMargin};
    // A side is a round number of millimetres.
    const auto side = static_cast<float>(sheet_.panels.front().area.width);
    scale_ = std::floor(std::min(room.x / size.x, room.y / size.y) * side / 5) * 5 / side;
    origin_ = (kNetPage - size * scale_ - Vec{kTabDepth, 0}) * 0.5F - Box::of(net_).min * scale_;
  }

  std::vector<Shape> draw(const std::vector<Shape>& print, const Names& titles) {
    for (const Shape& shape : print) shapes_.push_back(placed(shape, scale_, origin_));
    for (int panel = 0; panel < sizeOf(sheet_.panels); ++panel) {
      drawName(sheet_.panels[panel]);
      for (const Direction way : kDirections) drawEdge(panel, way);
    }
    drawNotes(titles);
    return shapes_;
  }

 private:
  Vec onPage(Vec point) const { return point * scale_ + origin_; }

  // Between two rows of cells, where it hides least.
  void drawName(const Sheet::Panel& panel) {
    const Vec centre = Box::of(panel.area).centre();
    shapes_.push_back(label(onPage({centre.x, std::floor(centre.y)}), 4.5F, panel.name, kGreyInk));
  }

  void drawFold(Vec from, Vec to) {
    const int dashes = static_cast<int>((to - from).length() / 3);
    const Vec pitch = (to - from) * (1 / static_cast<float>(dashes));
    for (int dash = 0; dash < dashes; ++dash) {
      const Vec start = from + pitch * static_cast<float>(dash);
      shapes_.push_back(line({start + pitch * 0.25F, start + pitch * 0.75F}, 0.25F, kGreyInk));
    }
  }

  // Of two edges that meet, the apter has the tab. A level one suits its label best, and beyond the net the
  // page has room only at the right.
  int aptnessForTab(Point cell, Direction way) const {
    const bool withinNet = net_.contains(cell + stepOf(way));
    if (withinNet) return isSideways(way) ? 2 : 3;
    return way == Direction::Right ? 1 : 0;
  }

  void drawTab(Vec from, Vec to, Direction way, const std::string& under) {
    const Vec out = Vec::of(stepOf(way)) * kTabDepth;
    const Vec along = (to - from) * (1.3F * kTabDepth / (to - from).length());
    shapes_.push_back(line({from, from + out + along, to + out - along, to}, kCutWidth, kDarkInk));
    const Vec middle = (from + to + out) * 0.5F;
    if (!isSideways(way)) {
      shapes_.push_back(label(middle, 3.4F, "Glue under " + under, kGreyInk));
      return;
    }
    float y = -3.6F;
    for (const std::string& word : Names{"Glue", "under", under}) {
      shapes_.push_back(label(middle + Vec{0, y}, 3.2F, word, kGreyInk));
      y += 3.6F;
    }
  }

  void drawEdge(int panel, Direction way) {
    const Area area = sheet_.panels[panel].area;
    const Point cell = area.nearest(area.corner() + stepOf(way) * area.width);
    const auto seam = std::ranges::find_if(
        seams_, [&](const Seam& each) { return each.from == cell && each.fromSide == way; });
    const int other = sheet_.facetAt(seam->to)->panel;
    const float half = Box::of(area).size().x / 2;
    const Vec middle = Box::of(area).centre() + Vec::of(stepOf(way)) * half;
    const Vec along = Vec::of(stepOf(turnedRight(way))) * half;
    const Vec from = onPage(middle - along);
    const Vec to = onPage(middle + along);
    if (seam->to == cell + stepOf(way)) {
      if (panel < other) drawFold(from, to);
    } else if (std::pair(aptnessForTab(cell, way), panel) >
               std::pair(aptnessForTab(seam->to, seam->toSide), other)) {
      drawFold(from, to);
      drawTab(from, to, way, sheet_.panels[other].name);
    } else {
      shapes_.push_back(line({from, to}, kCutWidth, kDarkInk));
    }
  }

  // In the two empty corners at the right.
  void drawNotes(const Names& titles) {
    const Box net{onPage(Box::of(net_).min), onPage(Box::of(net_).max)};
    const float x = net.min.x + net.size().x * 0.77F;
    // No letter is wider than a line is high, so a long name shrinks to stay clear of the net.
    const auto letters = static_cast<float>(fromUtf8(titles.front()).size());
    shapes_.push_back(label({x, net.min.y + 12}, std::min(9.0F, 130 / letters), titles.front(), kDarkInk));
    shapes_.push_back(label({x, net.min.y + 22}, 5, titles.back(), kGreyInk));
    float y = net.max.y - 32;
    for (const char* step : {"Cut along the solid lines.", "Fold the dashed lines away from you.",
                             "Glue each tab under the side that it names."}) {
      shapes_.push_back(label({x, y}, 4.2F, step, kDarkInk));
      y += 5.5F;
    }
    const Vec left{x - kRulerLength / 2, net.max.y - 7};
    const Vec right = left + Vec{kRulerLength, 0};
    shapes_.push_back(line({left - Vec{0, 2}, left, right, right - Vec{0, 2}}, 0.25F, kGreyInk));
    shapes_.push_back(label({x, left.y + 4}, 3.4F,
                            fmt::format("{} mm when printed at actual size", kRulerLength), kGreyInk));
  }

  Sheet sheet_;
  std::vector<Seam> seams_;
  Area net_;
  float scale_ = 1;
  Vec origin_;
  std::vector<Shape> shapes_;
};

}  // namespace

bool foldsUp(const Level& level) { return level.kind->net() != nullptr; }

Result<Figure> paperNet(const Level& level, std::string_view view) {
  const Schema& schema = schemaOf(level);
  if (!foldsUp(level))
    return fail({fmt::format("A {} level does not fold, so it has no net to print.", schema.id)});
  const auto shown =
      view.empty() ? schema.views.begin() : std::ranges::find(schema.views, view, &Choice::value);
  const std::string title = level.name.empty() ? schema.title : level.name;
  NetPage page(level.kind->describe(level, {}).sheet, level.kind->net()->seams(level));
  return withShapes({title, kNetPage, Measure::Millimetres, kPaper},
                    page.draw(level.kind->net()->print(level, view),
                              {title, shown != schema.views.end() ? shown->label : ""}));
}

}  // namespace parsmith
