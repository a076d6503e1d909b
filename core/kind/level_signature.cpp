#include "core/kind/level_signature.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"

namespace parsmith {
namespace {

struct CellCounts {
  int differing = 0;
  int inUse = 0;
};

CellCounts compareCells(const OrientedBoard& a, const OrientedBoard& b) {
  CellCounts counts;
  for (std::size_t at = 0; at < a.cells.size(); ++at) {
    counts.differing += a.cells[at] != b.cells[at] ? 1 : 0;
    counts.inUse += (a.cells[at] | b.cells[at]) != 0 ? 1 : 0;
  }
  return counts;
}

Footprint footprintOf(const OrientedBoard& board) {
  Footprint footprint{board.shape};
  for (int cell = 0; cell < sizeOf(board.cells); ++cell) {
    if (board.cells[cell] == 0) continue;
    footprint.features.push_back(board.cells[cell] * sizeOf(board.cells) + cell);
    footprint.places.push_back(cell);
  }
  return footprint;
}

class BoardSignature final : public LevelSignature {
 public:
  explicit BoardSignature(std::vector<OrientedBoard> orientations) : orientations_(std::move(orientations)) {
    for (OrientedBoard& oriented : orientations_) {
      std::string text =
          oriented.shape + ' ' + std::string(oriented.cells.begin(), oriented.cells.end()) + oriented.detail;
      if (identity_.empty() || text < identity_) identity_ = std::move(text);
      oriented.detail = std::string();
    }
  }

  const std::string& identity() const override { return identity_; }

  std::string resemblance(const LevelSignature& other, Thresholds thresholds) const override {
    const OrientedBoard& theirs = static_cast<const BoardSignature&>(other).orientations_.front();
    CellCounts best{thresholds.cells, 100};
    bool near = false;
    for (const OrientedBoard& oriented : orientations_) {
      if (oriented.shape != theirs.shape) continue;
      const CellCounts counts = compareCells(oriented, theirs);
      if (counts.differing * best.inUse >= best.differing * counts.inUse) continue;
      best = counts;
      near = true;
    }
    if (!near) return {};
    if (best.differing == 0) return "their cells look the same";
    return fmt::format("they differ in {} of the {} cells in use", best.differing, best.inUse);
  }

  std::vector<Footprint> footprints() const override { return {footprintOf(orientations_.front())}; }

  std::vector<Probe> probes(Thresholds thresholds) const override {
    std::vector<Probe> all;
    all.reserve(orientations_.size());
    for (const OrientedBoard& oriented : orientations_)
      all.push_back(Probe::sharingOver(100 - thresholds.cells, footprintOf(oriented)));
    return all;
  }

 private:
  std::vector<OrientedBoard> orientations_;
  std::string identity_;
};

}  // namespace

// 100 × (own − lacking) > share × (own + extra), rearranged.
Probe Probe::sharingOver(int share, Footprint footprint) {
  const int slack = (100 - share) * sizeOf(footprint.features) - 1;
  return {std::move(footprint), share, slack};
}

std::vector<int> placesOfItems(int count) {
  std::vector<int> places(count);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

SignaturePtr signatureOfOrientations(std::vector<OrientedBoard> orientations) {
  return std::make_shared<BoardSignature>(std::move(orientations));
}

std::vector<Level> imagesOf(const Level& level) {
  std::vector<Level> images{level.puzzle()};
  level.kind->editor().settle(images.front());
  for (int i = 1; i < (schemaOf(level).turns ? 4 : 2); ++i) {
    images.push_back(level.kind->editor().transform(
        images.back(), schemaOf(level).turns ? Symmetry::TurnRight : Symmetry::MirrorUpDown));
  }
  for (int i = 0, unmirrored = sizeOf(images); i < unmirrored; ++i)
    images.push_back(level.kind->editor().transform(images[i], Symmetry::MirrorLeftRight));
  return images;
}

}  // namespace parsmith
