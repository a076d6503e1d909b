#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "editor/ui/pages/pack_page.hpp"

namespace parsmith::ui {
namespace {

using editor::Campaign;

// Each kind has a measure of its own, so one is shown at a time.
void chooseCharted(const Campaign& campaign, KindPtr& charted, Box& row) {
  std::vector<KindPtr> kinds;
  for (const LevelFacts& entry : campaign.facts()) {
    if (entry.rating) addOnce(kinds, entry.kind);
  }
  if (!contains(kinds, charted)) charted = kinds.empty() ? nullptr : kinds.front();
  if (kinds.size() < 2) return;
  std::vector<Segment> segments;
  float width = 0;
  for (const KindPtr& kind : kinds) {
    const bool dips = std::ranges::any_of(campaign.drops(), [&](const PackProblem& drop) {
      return campaign.facts()[drop.entries.back()].kind == kind;
    });
    const std::string& title = kind->schema().title;
    segments.push_back(
        {"curve:" + kind->id(), dips ? withIcon(icon::kWarning, title) : title, kind == charted});
    width += measure(segments.back().label, Font::Small).x + px(20);
  }
  if (const auto picked = segmented(cutRight(row, width, px(8)), segments)) charted = kinds[*picked];
}

void chooseCurve(const PackContext& context, const Schema& schema, Box& row) {
  const Pack& pack = context.campaign.pack();
  for (const Scale& scale : schema.scales) {
    const Box box = middleBand(cutLeft(row, chipWidth(scale.label), px(3)), px(22));
    if (!chip("rises-by:" + scale.id(), box,
              {scale.label, scale.metric == schema.curveBy(pack.risesBy).metric,
               "Make this the measure that must not drop along the pack."}))
      continue;
    Pack changed = pack;
    changed.risesBy = scale.metric == schema.curve.metric ? "" : scale.id();
    context.edit("Change the pack's measure", std::move(changed));
  }
  cutLeft(row, px(10));
}

class Chart {
 public:
  Chart(const Campaign& campaign, const Kind& kind, Box box)
      : campaign_(&campaign), scale_(&kind.schema().curveBy(campaign.pack().risesBy)), box_(box) {
    for (int i = 0; i < campaign.size(); ++i) {
      if (campaign.facts()[i].kind.get() != &kind || !campaign.facts()[i].rating) continue;
      entries_.push_back(i);
      top_ = std::max(top_, std::ceil(valueOf(i)));
    }
    axis_ = cutLeft(box_, px(30), px(6));
    box_ = padded(box_, 0, px(6));
  }

  void draw() const {
    drawGrid();
    const auto painter = painterFor({});
    std::vector<Vec> points;
    points.reserve(entries_.size());
    for (const int entry : entries_) points.push_back(pointOf(entry));
    if (points.size() > 1) painter.paint(line(points, px(2), colour::kAccent));
    for (const Vec point : step() > px(7) ? points : std::vector<Vec>())
      painter.paint(disc(point, px(3), colour::kAccent));
    for (const int entry : entries_) {
      if (campaign_->mayBeEasier(entry)) painter.paint(disc(pointOf(entry), px(4.5F), colour::kGood));
    }
    for (const PackProblem& drop : campaign_->drops()) {
      if (!std::ranges::binary_search(entries_, drop.entries.back())) continue;
      const Vec low = pointOf(drop.entries.back());
      const float size = px(step() > px(7) ? 6 : 3);
      painter.paint(line({pointOf(drop.entries.front()), low}, px(2), colour::kBad));
      painter.paint(polygon(
          {low + Vec{-size, -size * 0.7F}, low + Vec{size, -size * 0.7F}, low + Vec{0, size}}, colour::kBad));
    }
  }

  // Says what is under the pointer, and returns it.
  int point() const {
    const int entry =
        std::ranges::min(entries_, {}, [&](int one) { return std::abs(pointOf(one).x - pointer().x); });
    painterFor({}).paint(ring(pointOf(entry), px(7), px(2), colour::kText));
    frame().status = fmt::format("{}: {}. Click to find it.", campaign_->facts()[entry].label,
                                 describe(*scale_, valueOf(entry)));
    return entry;
  }

 private:
  double valueOf(int entry) const { return campaign_->facts()[entry].rating.value_or(Rating()).curve; }
  float step() const { return box_.size().x / static_cast<float>(campaign_->size()); }
  Vec pointOf(int entry) const {
    return {box_.min.x + (static_cast<float>(entry) + 0.5F) * step(),
            box_.max.y - box_.size().y * static_cast<float>(valueOf(entry) / top_)};
  }

  void drawGrid() const {
    float left = box_.min.x;
    bool shaded = false;
    for (const auto& region : campaign_->pack().regions) {
      const Box band{{left, box_.min.y},
                     {left + step() * static_cast<float>(region.entries.size()), box_.max.y}};
      if (std::exchange(shaded, !shaded)) fill(band, colour::kRaised.faded(0.6F));
      if (band.size().x > px(60))
        drawText({band.min + Vec{px(6), 0}, {band.max.x, band.min.y + px(20)}}, region.name,
                 {colour::kFaint, Font::Small});
      left = band.max.x;
    }
    for (const auto& [y, value] : {std::pair(box_.min.y, top_), {box_.max.y, 0.0}}) {
      fill({{box_.min.x, y}, {box_.max.x, y + 1}}, colour::kLine);
      drawText({{axis_.min.x - px(8), y - px(8)}, {axis_.max.x, y + px(8)}}, fmt::format("{:.0f}", value),
               {colour::kMuted, Font::Small, Align::Right});
    }
  }

  const Campaign* campaign_;
  const Scale* scale_;
  Box box_;
  Box axis_;
  std::vector<int> entries_;
  double top_ = 1;
};

}  // namespace

std::optional<int> drawCurve(const PackContext& context, KindPtr& charted, Box box) {
  const Campaign& campaign = context.campaign;
  Box row = cutTop(box, px(26), px(2));
  chooseCharted(campaign, charted, row);
  flowText(row, "Difficulty", {colour::kText, Font::Strong}, px(10));
  if (charted == nullptr) {
    drawText(box, "The curve appears as levels are checked.", {colour::kFaint, Font::Body, Align::Centre});
    return std::nullopt;
  }
  if (isCompact() && row.size().x < px(400)) row = cutTop(box, px(26), px(2));
  chooseCurve(context, charted->schema(), row);
  if (isCompact()) row = cutBottom(box, px(22));
  if (std::ranges::any_of(campaign.courses(),
                          [](const Course& course) { return course.lesson.has_value(); }) ||
      std::ranges::any_of(campaign.pack().notes, [](const auto& notes) { return notes.second.isBreather; }))
    flowText(row, "Green: a lesson or a breather", {colour::kGood, Font::Small}, px(14));
  if (!campaign.drops().empty())
    drawText(row, withIcon(icon::kDip, "marks a dip"), {colour::kBad, Font::Small});
  const Chart chart(campaign, *charted, box);
  chart.draw();
  const Touch state = touch("curve", box);
  if (!state.hovered) return std::nullopt;
  const int entry = chart.point();
  return state.clicked ? std::optional(entry) : std::nullopt;
}

}  // namespace parsmith::ui
