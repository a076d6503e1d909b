#include "editor/tools/tracing.hpp"

#include <algorithm>

namespace parsmith::editor {
namespace {

float crossOf(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }

}  // namespace

Tracing::Tracing(Photo photo, Box board) : photo_(std::make_shared<const Photo>(std::move(photo))) {
  const Vec size = Vec::of(photo_->size);
  const Box box =
      Box::centred(board.centre(), size * std::min(board.size().x / size.x, board.size().y / size.y));
  corners_ = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Vec Tracing::place(Vec inPicture) const {
  const auto& [a, b, c, d] = corners_;
  // These two are 0 for a parallelogram.
  const Vec bend = a - b + c - d;
  const float across = crossOf(bend, d - c) / crossOf(b - c, d - c);
  const float down = crossOf(b - c, bend) / crossOf(b - c, d - c);
  const Vec flat = a + (b - a + b * across) * inPicture.x + (d - a + d * down) * inPicture.y;
  return flat * (1 / (1 + across * inPicture.x + down * inPicture.y));
}

void Tracing::setCorners(const std::array<Vec, 4>& corners) {
  for (std::size_t i = 0; i < 4; ++i) {
    if (!(crossOf(corners[(i + 1) % 4] - corners[i], corners[(i + 3) % 4] - corners[i]) > 0.2F)) return;
  }
  corners_ = corners;
}

void Tracing::moveBy(Vec offset) {
  for (Vec& corner : corners_) corner = corner + offset;
}

void Tracing::stretch(int corner, Vec to) {
  const Vec fixed = corners_[(corner + 2) % 4];
  const Vec before = corners_[corner] - fixed;
  const Vec factor{(to.x - fixed.x) / before.x, (to.y - fixed.y) / before.y};
  const bool sane = factor.x > 0 && factor.y > 0 && factor.length() < 1000;
  if (!sane) return;
  auto corners = corners_;
  for (Vec& one : corners) one = fixed + Vec{(one.x - fixed.x) * factor.x, (one.y - fixed.y) * factor.y};
  setCorners(corners);
}

void Tracing::skew(int corner, Vec to) {
  auto corners = corners_;
  corners[corner] = to;
  setCorners(corners);
}

void Tracing::turnRight() {
  const Vec middle = (corners_[0] + corners_[2]) * 0.5F;
  for (Vec& corner : corners_) corner = middle + Vec{middle.y - corner.y, corner.x - middle.x};
}

}  // namespace parsmith::editor
