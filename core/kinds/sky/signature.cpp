#include "core/kinds/sky/signature.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/base/lists.hpp"
#include "core/kinds/sky/arrows.hpp"

namespace parsmith::sky {
namespace {

// Angles are whole numbers, so that rounding cannot make a verdict depend on which sky is turned.
constexpr int kDegree = 100'000;
constexpr int kFullTurn = 360 * kDegree;
// Two arrows pair up within 6° either way, so the turns that pair them span this.
constexpr int kLeeway = 12 * kDegree;
constexpr int kSorts = kRings * static_cast<int>(kHeadings.size()) * 2;

// The index knows an angle by its sector, and is probed at turns that are kLeeway apart.
constexpr int kSector = kLeeway / 3;
constexpr int kSectors = kFullTurn / kSector;

int wrapped(int angle) { return angle < 0 ? angle + kFullTurn : angle; }

struct Bearing {
  // Its ring, heading and length, as one number.
  int sort;
  int angle;
  friend auto operator<=>(Bearing, Bearing) = default;

  int featureAfter(int turn) const {
    return sort * kSectors + (angle + turn + kFullTurn) % kFullTurn / kSector;
  }
};

// A sky's arrows, sorted.
struct Chart {
  Chart(const std::vector<Arrow>& arrows, int hand) {
    for (const Arrow& arrow : arrows) {
      const int sort =
          (arrow.ring * sizeOf(kHeadings) + hand * arrow.heading + 3) * 2 + (arrow.isLong ? 1 : 0);
      bearings.push_back(
          {sort, wrapped(hand * static_cast<int>(std::lround(arrow.angle * kDegree)) % kFullTurn)});
      ++counts[sort];
    }
    std::ranges::sort(bearings);
    std::exclusive_scan(counts.begin(), counts.end(), firsts.begin(), std::uint8_t{0});
  }

  // The least of the turns that bring an arrow of the first sort to the top.
  std::vector<Bearing> upright() const {
    std::vector<Bearing> least;
    for (const Bearing top : bearings) {
      if (top.sort != bearings.front().sort) break;
      std::vector<Bearing> turned = bearings;
      for (Bearing& bearing : turned) bearing.angle = wrapped(bearing.angle - top.angle);
      std::ranges::sort(turned);
      if (least.empty() || turned < least) least = std::move(turned);
    }
    return least;
  }

  std::vector<Bearing> bearings;
  // For each sort, how many there are and where they start.
  std::array<std::uint8_t, kSorts> counts{};
  std::array<std::uint8_t, kSorts> firsts{};
};

// Calls `visit(own, other, turn)` for every two arrows of one sort, with the turn that takes one to the
// other.
template <class Visit>
void forEachLikePair(const Chart& a, const Chart& b, const Visit& visit) {
  for (int own = 0; own < sizeOf(a.bearings); ++own) {
    const auto [sort, angle] = a.bearings[own];
    for (int other = b.firsts[sort]; other < b.firsts[sort] + b.counts[sort]; ++other)
      visit(own, other, wrapped(b.bearings[other].angle - angle));
  }
}

// The most pairs with no arrow in two, by augmenting paths.
int mostPairsAmong(const Digraph& partners, int others) {
  std::vector<int> takenBy(others, -1);
  PieceSet tried;
  const auto seat = [&](const auto& self, int own) -> bool {
    while (!(partners[own] - tried).empty()) {
      const int other = (partners[own] - tried).first();
      tried.add(other);
      if (takenBy[other] >= 0 && !self(self, takenBy[other])) continue;
      takenBy[other] = own;
      return true;
    }
    return false;
  };
  int pairs = 0;
  for (int own = 0; own < sizeOf(partners); ++own) {
    tried = {};
    pairs += seat(seat, own) ? 1 : 0;
  }
  return pairs;
}

// The most arrows that any one turn pairs up, or 0 if that is under `needed`.
int mostPairedByATurn(const Chart& a, const Chart& b, int needed) {
  int alike = 0;
  for (int sort = 0; sort < kSorts; ++sort) alike += std::min(a.counts[sort], b.counts[sort]);
  if (alike < needed) return 0;

  std::array<int, kFullTurn / kLeeway> votes{};
  forEachLikePair(a, b, [&](int /*own*/, int /*other*/, int turn) { ++votes[turn / kLeeway]; });
  std::vector<int> starts;
  const auto isPopular = [&](int sector) {
    return votes[sector] + votes[(sector + 1) % votes.size()] >= needed;
  };
  if (*std::ranges::max_element(votes) * 2 < needed) return 0;
  forEachLikePair(a, b, [&](int /*own*/, int /*other*/, int turn) {
    if (isPopular(turn / kLeeway)) starts.push_back(turn);
  });
  std::ranges::sort(starts);
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());

  int most = 0;
  for (const int start : starts) {
    Digraph partners(a.bearings.size());
    forEachLikePair(a, b, [&](int own, int other, int turn) {
      if (wrapped(turn - start) <= kLeeway) partners[own].add(other);
    });
    most = std::max(most, mostPairsAmong(partners, sizeOf(b.bearings)));
    if (most == alike) break;
  }
  return most >= needed ? most : 0;
}

class SkySignature final : public LevelSignature {
 public:
  explicit SkySignature(const std::vector<Arrow>& arrows) : chart_(arrows, 1), mirrored_(arrows, -1) {
    const std::array hands{chart_.upright(), mirrored_.upright()};
    for (const Bearing bearing : std::min(hands[0], hands[1]))
      identity_ += fmt::format("{}@{} ", bearing.sort, bearing.angle);
  }

  const std::string& identity() const override { return identity_; }

  std::string resemblance(const LevelSignature& other, Thresholds thresholds) const override {
    const Chart& theirs = static_cast<const SkySignature&>(other).chart_;
    const int larger = std::max(sizeOf(chart_.bearings), sizeOf(theirs.bearings));
    const int needed = std::max(1, (larger * thresholds.items + 99) / 100);
    const int paired =
        std::max(mostPairedByATurn(chart_, theirs, needed), mostPairedByATurn(mirrored_, theirs, needed));
    return paired == 0 ? "" : fmt::format("{} of {} arrows pair up", paired, larger);
  }

  // The nearest probe is up to half a leeway off the best turn, and an arrow as much again off its partner.
  std::vector<Footprint> footprints() const override {
    Footprint footprint{.places = placesOfItems(sizeOf(chart_.bearings))};
    for (const Bearing bearing : chart_.bearings) {
      for (int turn = -kLeeway; turn <= kLeeway; turn += kSector)
        footprint.features.push_back(bearing.featureAfter(turn));
    }
    return {footprint};
  }

  std::vector<Probe> probes(Thresholds thresholds) const override {
    std::vector<Probe> all;
    for (const Chart* chart : {&chart_, &mirrored_}) {
      for (int turn = 0; turn < kFullTurn; turn += kLeeway) {
        Footprint turned{.places = placesOfItems(sizeOf(chart->bearings))};
        for (const Bearing bearing : chart->bearings) turned.features.push_back(bearing.featureAfter(turn));
        all.push_back(Probe::sharingOver(thresholds.items, std::move(turned)));
        ++all.back().slack;  // Exactly that share is enough.
      }
    }
    return all;
  }

 private:
  Chart chart_;
  Chart mirrored_;
  std::string identity_;
};

}  // namespace

SignaturePtr signatureOf(const Level& level) { return std::make_shared<SkySignature>(arrowsOf(level)); }

}  // namespace parsmith::sky
