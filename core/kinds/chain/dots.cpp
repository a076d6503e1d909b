#include "core/kinds/chain/dots.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/model/items.hpp"

namespace parsmith::chain {

Dot Dot::of(const Record& record) {
  const auto size = std::ranges::find(kSizes, record.text("size"), &Size::name);
  return {std::clamp<double>(record.real("x").value_or(0), 0, kField.x),
          std::clamp<double>(record.real("y").value_or(0), 0, kField.y),
          size == kSizes.end() ? 1 : static_cast<int>(size - kSizes.begin())};
}

void Dot::writeTo(Record& record) const {
  const Dot was = of(record);
  const bool isNew = record.fields.empty();
  if (isNew || x != was.x || y != was.y) {
    record.setReal("x", x);
    record.setReal("y", y);
  }
  if (isNew || size != was.size) record.set("size", std::string(kSizes[size].name));
}

void Dot::moveTo(Vec point) {
  const double rim = kSizes[size].radius;
  x = std::clamp<double>(std::round((point.x - kOrigin.x) * kUnit), rim, kField.x - rim);
  y = std::clamp<double>(std::round((point.y - kOrigin.y) * kUnit), rim, kField.y - rim);
}

// A square root of a whole square is exact, so a ring that just touches always hits.
double Dot::distanceTo(const Dot& other) const {
  return std::sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
}

std::vector<Dot> dotsOf(const Level& level) {
  std::vector<Dot> dots;
  for (const Record& record : itemsOf(level, kDots)) dots.push_back(Dot::of(record));
  return dots;
}

Web::Web(const std::vector<Dot>& dots) : hits(dots.size()) {
  for (int from = 0; from < sizeOf(dots); ++from) {
    for (int to = 0; to < sizeOf(dots); ++to) {
      if (from != to && dots[from].marginOn(dots[to]) >= 0) hits[from].add(to);
    }
  }
  pops = closureOf(hits);
  for (int dot = 0; dot < sizeOf(dots); ++dot) pops[dot].add(dot);
  poppedBy = reversed(pops);
}

// Whatever can pop a live dot is live itself, so the roots never change: they only go.
std::vector<PieceSet> Web::rootsAmong(const PieceSet& live) const {
  std::vector<PieceSet> roots;
  live.forEach([&](int dot) {
    if ((poppedBy[dot] - pops[dot]).empty() && poppedBy[dot].first() == dot) roots.push_back(poppedBy[dot]);
  });
  return roots;
}

std::vector<CloseCall> closeCallsIn(const std::vector<Dot>& dots) {
  std::vector<CloseCall> calls;
  for (int from = 0; from < sizeOf(dots); ++from) {
    for (int to = 0; to < sizeOf(dots); ++to) {
      const double margin = dots[from].marginOn(dots[to]);
      // Between dots of one size it is the same call both ways.
      if (isCloseCall(margin) && (from < to || dots[from].size != dots[to].size))
        calls.push_back({from, to, margin});
    }
  }
  return calls;
}

}  // namespace parsmith::chain
