#include "core/kinds/chain/signature.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kinds/chain/dots.hpp"
#include "core/kinds/chain/isomorphism.hpp"

namespace parsmith::chain {
namespace {

// Places are whole numbers from the middle of the field, so that they turn and mirror without rounding.
constexpr int kPrecision = 10'000;
// A coarse grid over every turn of the field, with room round it for a dot's radius.
constexpr int kPatchesASide = 32;
constexpr int kPatchSide = 32 * kPrecision;

int patchAlong(int place) { return (place + kPatchesASide * kPatchSide / 2) / kPatchSide; }

struct Site {
  int x;
  int y;
  int size;
  friend auto operator<=>(Site, Site) = default;

  int radius() const { return kSizes[size].radius * kPrecision; }
  int patch() const { return patchAlong(y) * kPatchesASide + patchAlong(x); }
  // Each covers the other's centre. Dots do not overlap, so none lines up with two.
  bool linesUpWith(Site other) const {
    const std::int64_t across = x - other.x;
    const std::int64_t down = y - other.y;
    return size == other.size && across * across + down * down < std::int64_t{radius()} * radius();
  }
};
using Sites = std::vector<Site>;

Sites sitesOf(const std::vector<Dot>& dots) {
  const auto fromMiddle = [](double place, int side) {
    return static_cast<int>(std::lround((place - side / 2.0) * kPrecision));
  };
  Sites sites;
  for (const Dot& dot : dots)
    sites.push_back({fromMiddle(dot.x, kField.x), fromMiddle(dot.y, kField.y), dot.size});
  return sites;
}

class FieldSignature final : public LevelSignature {
 public:
  explicit FieldSignature(const std::vector<Dot>& dots) : web_(Web(dots).hits) {
    Sites sites = sitesOf(dots);
    // Swapping the axes and mirroring, by turns, goes through all eight.
    for (int i = 0; i < sizeOf(images_); ++i) {
      for (Site& site : sites)
        site = i % 2 == 0 ? Site{site.y, site.x, site.size} : Site{-site.x, site.y, site.size};
      std::ranges::sort(sites);
      images_[i] = sites;
      for (const Site site : sites) keys_[i].push_back(keyOf(site.patch(), site.size));
    }
    for (const Site site : *std::ranges::min_element(images_))
      identity_ += fmt::format("{},{},{} ", site.x, site.y, site.size);
    for (const Site site : images_.front()) {
      const Point corner{patchAlong(site.x - site.radius()), patchAlong(site.y - site.radius())};
      const Point opposite{patchAlong(site.x + site.radius()), patchAlong(site.y + site.radius())};
      for (const Point patch : Area::between(corner, opposite).cells())
        covered_[keyOf(patch.y * kPatchesASide + patch.x, site.size)] = 1;
    }
  }

  const std::string& identity() const override { return identity_; }

  std::string resemblance(const LevelSignature& signature, Thresholds thresholds) const override {
    const auto& other = static_cast<const FieldSignature&>(signature);
    const int larger = std::max(count(), other.count());
    const int needed = larger * thresholds.items / 100 + 1;
    if (const int linedUp = mostLinedUp(other, needed); linedUp >= needed)
      return fmt::format("{} of {} dots line up", linedUp, larger);
    // The search can give up, so it must be the same search either way round.
    const bool same = identity_ < other.identity_ ? web_.matches(other.web_) : other.web_.matches(web_);
    return same ? "who pops whom is the same" : "";
  }

 private:
  static std::uint16_t keyOf(int patch, int size) { return patch * sizeOf(kSizes) + size; }
  int count() const { return sizeOf(images_.front()); }

  // Exact if it is at least `needed`.
  int mostLinedUp(const FieldSignature& other, int needed) const {
    int most = 0;
    if (std::min(count(), other.count()) < needed) return most;
    for (int i = 0; i < sizeOf(images_); ++i) {
      int possible = 0;
      for (const std::uint16_t key : keys_[i]) possible += other.covered_[key];
      if (possible < needed) continue;
      const auto linedUp =
          std::ranges::count_if(images_[i], [&](Site site) { return other.hasMatchFor(site); });
      most = std::max(most, static_cast<int>(linedUp));
    }
    return most;
  }

  bool hasMatchFor(Site site) const {
    const Sites& sites = images_.front();
    return std::any_of(std::ranges::lower_bound(sites, site.x - site.radius(), {}, &Site::x),
                       std::ranges::upper_bound(sites, site.x + site.radius(), {}, &Site::x),
                       [&](Site own) { return own.linesUpWith(site); });
  }

  GraphShape web_;
  // Each is sorted, and has the key of each dot's patch and size.
  std::array<Sites, 8> images_;
  std::array<std::vector<std::uint16_t>, 8> keys_;
  // For each key, whether such a dot could line up with one in the first image.
  std::array<std::uint8_t, kSizes.size() * kPatchesASide * kPatchesASide> covered_{};
  std::string identity_;
};

}  // namespace

SignaturePtr signatureOf(const Level& level) { return std::make_shared<FieldSignature>(dotsOf(level)); }

}  // namespace parsmith::chain
