#include "editor/ui/kit/cards.hpp"

#include <algorithm>
#include <cmath>

#include "editor/ui/kit/imgui_versions.hpp"

namespace parsmith::ui {

Tiles::Tiles(float leastWidth, int most, float gap) : gap_(gap) {
  const float room = rowSpace().size().x + gap_;
  columns_ = std::clamp(static_cast<int>(room / (leastWidth + gap_)), 1, most);
  width_ = std::floor(room / static_cast<float>(columns_)) - gap_;
}

Box Tiles::next(float height) {
  if (taken_++ % columns_ == 0) row_ = nextRow(height, gap_);
  return cutLeft(row_, width_, gap_);
}

Box Flow::next(float width) {
  if (row_.size().x < width) row_ = nextRow(height_, gap_);
  return cutLeft(row_, width, gap_);
}

Box Flow::last(float width) {
  if (row_.size().x < width) row_ = nextRow(height_, gap_);
  return cutRight(row_, width, gap_);
}

Box Flow::rest(float least) { return next(spare() < least ? rowSpace().size().x : spare()); }

// Its contents are drawn first, on a layer over the one that its ground will be on.
Card::Card(float margin)
    : layers_(std::make_unique<ImDrawListSplitter>()), margin_(margin), top_(nextRow(margin)) {
  layers_->Split(ImGui::GetWindowDrawList(), 2);
  layers_->SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
  ImGui::Indent(margin_);
}

Card::~Card() = default;

Box Card::box() const { return {top_.min, {top_.max.x, rowSpace().min.y + margin_}}; }

void Card::finish(Colour ground) {
  layers_->SetCurrentChannel(ImGui::GetWindowDrawList(), 0);
  fill(box(), ground, px(8));
  layers_->Merge(ImGui::GetWindowDrawList());
  ImGui::Unindent(margin_);
  nextRow(margin_, px(6));
}

bool isVisible(Box box) { return ImGui::IsRectVisible(im(box.min), im(box.max)); }

void heading(std::string_view text) { drawText(nextRow(px(22), px(8)), text, {colour::kText, Font::Strong}); }

Box sidePanel(Box& page, float width) {
  const Box side = cutLeft(page, isCompact() ? std::min(width, px(250)) : width, px(5));
  fill(side, colour::kPanel, px(8));
  return padded(side, px(2), px(6));
}

float levelCardHeight(float width) { return std::round(width * 0.86F) + px(48); }

void drawLevelCard(Box box, const Touch& touch, const LevelCard& card) {
  drawCard(box, touch, card.selected);
  drawLevelFace(box, card);
}

void drawLevelFace(Box box, const LevelCard& card) {
  box = box.inset(px(6));
  if (!card.measure.empty()) drawText(cutBottom(box, px(16)), card.measure, smallPrint());
  Box details = cutBottom(box, px(16));
  drawText(cutBottom(box, px(17), px(3)), card.title, {colour::kText, Font::Small});
  if (card.difficulty > 0)
    drawDifficulty(middleBand(cutRight(details, px(20), px(3)), px(12)), card.difficulty);
  drawText(details, card.detail, smallPrint());
  if (!card.flag.empty()) drawPill(cutBottom(box, px(22)), card.flag, card.flagTint);
  if (card.picture != nullptr) {
    drawScene(*card.picture, box);
  } else {
    drawText(box, icon::kFile, {colour::kFaint, Font::Heading, Align::Centre});
  }
}

void drawPill(Box box, std::string_view text, Colour tint) {
  const Box pill =
      Box::centred(box.centre(), {std::min(box.size().x, measure(text, Font::Small).x + px(14)), px(20)});
  fill(pill, tint, px(10));
  drawText(pill, text, {colour::kWindow, Font::Small, Align::Centre});
}

void drawProgress(Box box, float share) {
  Box track = middleBand(box, px(4));
  fill(track, colour::kLine, px(2));
  fill(cutLeft(track, track.size().x * share), colour::kAccent, px(2));
}

}  // namespace parsmith::ui
