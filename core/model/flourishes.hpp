#pragma once

#include "core/model/scene.hpp"

// What every flat painter draws alike.
namespace parsmith {

// A wider, fainter box stands in for a glow.
inline Shape haloOf(const Shape& glow) {
  return filledBox(glow.box.inset(-glow.blur * 0.42F), glow.radius + glow.blur * 0.42F,
                   glow.colour.faded(0.36F));
}

struct ArrowHead {
  Vec tip;
  Vec right;
  Vec left;
  // Where the line ends.
  Vec neck;
};

// For an arrow's last leg, which must have a length.
inline ArrowHead arrowHead(Vec from, Vec to, float width) {
  const Vec ahead = (to - from) * (width / (to - from).length());
  const Vec aside{-ahead.y, ahead.x};
  const Vec neck = to - ahead * 1.2F;
  return {to + ahead * 1.3F, neck + aside * 1.6F, neck - aside * 1.6F, neck};
}

}  // namespace parsmith
