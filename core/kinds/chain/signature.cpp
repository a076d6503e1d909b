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
// The index knows a place by its patch, on a grid over every turn of the field with room for a dot's radius.
constexpr int kPatchesASide = 128;
constexpr int kPatchSide = 8 * kPrecision;

int patchAlong(int place) { return (place + kPatchesASide * kPatchSide / 2) / kPatchSide; }

int edgeOfPatch(int patch) { return (patch - kPatchesASide / 2) * kPatchSide; }

struct Site {
  int x;
  int y;
  int size;
  friend auto operator<=>(Site, Site) = default;

  int radius() const { return kSizes[size].radius * kPrecision; }
  int feature() const { return (size * kPatchesASide + patchAlong(y)) * kPatchesASide + patchAlong(x); }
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

// Of every dot that would line up with this one.
void addFeaturesAround(Site site, std::vector<int>& features) {
  const auto nearestIn = [](int patch, int place) {
    return std::clamp(place, edgeOfPatch(patch), edgeOfPatch(patch + 1) - 1);
  };
  for (int y = patchAlong(site.y - site.radius()); y <= patchAlong(site.y + site.radius()); ++y) {
    for (int x = patchAlong(site.x - site.radius()); x <= patchAlong(site.x + site.radius()); ++x) {
      const Site nearest{nearestIn(x, site.x), nearestIn(y, site.y), site.size};
      if (nearest.linesUpWith(site)) features.push_back(nearest.feature());
    }
  }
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
    }
    for (const Site site : *std::ranges::min_element(images_))
      identity_ += fmt::format("{},{},{} ", site.x, site.y, site.size);
  }

  const std::string& identity() const override { return identity_; }

  std::string resemblance(const LevelSignature& signature, Thresholds thresholds) const override {
    const auto& other = static_cast<const FieldSignature&>(signature);
    const int larger = std::max(count(), other.count());
    if (const int linedUp = mostLinedUp(other); 100 * linedUp > larger * thresholds.items)
      return fmt::format("{} of {} dots line up", linedUp, larger);
    const auto [first, second] = websWith(other);
    return first->matches(*second) ? "who pops whom is the same" : "";
  }

  std::string doubt(const LevelSignature& other) const override {
    const auto [first, second] = websWith(static_cast<const FieldSignature&>(other));
    return first->differsFrom(*second) ? "" : "the search gave up on whether who pops whom is the same";
  }

  std::vector<Footprint> footprints() const override {
    Footprint covered{.places = placesOfItems(count())};
    for (const Site site : images_.front()) addFeaturesAround(site, covered.features);
    return {covered, webFootprint()};
  }

  std::vector<Probe> probes(Thresholds thresholds) const override {
    std::vector<Probe> all{{webFootprint()}};
    for (const Sites& image : images_) {
      Footprint centres{.places = placesOfItems(count())};
      for (const Site site : image) centres.features.push_back(site.feature());
      all.push_back(Probe::sharingOver(thresholds.items, std::move(centres)));
    }
    return all;
  }

 private:
  int count() const { return sizeOf(images_.front()); }
  Footprint webFootprint() const { return {std::to_string(web_.digest())}; }

  // The search can give up, so it must be the same search either way round.
  std::pair<const GraphShape*, const GraphShape*> websWith(const FieldSignature& other) const {
    return identity_ < other.identity_ ? std::pair(&web_, &other.web_) : std::pair(&other.web_, &web_);
  }

  int mostLinedUp(const FieldSignature& other) const {
    std::ptrdiff_t most = 0;
    for (const Sites& image : images_)
      most = std::max(most, std::ranges::count_if(image, [&](Site site) { return other.hasMatchFor(site); }));
    return static_cast<int>(most);
  }

  bool hasMatchFor(Site site) const {
    const Sites& sites = images_.front();
    return std::any_of(std::ranges::lower_bound(sites, site.x - site.radius(), {}, &Site::x),
                       std::ranges::upper_bound(sites, site.x + site.radius(), {}, &Site::x),
                       [&](Site own) { return own.linesUpWith(site); });
  }

  GraphShape web_;
  // Each is sorted.
  std::array<Sites, 8> images_;
  std::string identity_;
};

}  // namespace

SignaturePtr signatureOf(const Level& level) { return std::make_shared<FieldSignature>(dotsOf(level)); }

}  // namespace parsmith::chain
