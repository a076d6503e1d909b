#include "core/kind/level_signature.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"

namespace parsmith {
namespace {

struct CellCounts {
  int differing = 0;
  int counted = 0;
};

// Eight cells at a time, as a pack of 1,000 levels has half a million pairs.
CellCounts compareCells(const OrientedBoard& a, const OrientedBoard& b, bool sparse) {
  const auto bytesInUse = [](std::uint64_t word) {
    constexpr std::uint64_t kLow = 0x7F7F7F7F7F7F7F7FULL;
    const std::uint64_t flags = ((((word & kLow) + kLow) | word) & ~kLow) >> 7U;
    return static_cast<int>(flags * 0x0101010101010101ULL >> 56U);
  };
  CellCounts counts;
  std::size_t at = 0;
  for (; at + 8 <= a.cells.size(); at += 8) {
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    std::memcpy(&first, &a.cells[at], 8);
    std::memcpy(&second, &b.cells[at], 8);
    counts.differing += bytesInUse(first ^ second);
    counts.counted += bytesInUse(first | second);
  }
  for (; at < a.cells.size(); ++at) {
    counts.differing += a.cells[at] != b.cells[at] ? 1 : 0;
    counts.counted += a.cells[at] != 0 || b.cells[at] != 0 ? 1 : 0;
  }
  if (!sparse) counts.counted = sizeOf(a.cells);
  return counts;
}

class BoardSignature final : public LevelSignature {
 public:
  BoardSignature(std::vector<OrientedBoard> orientations, bool sparse)
      : orientations_(std::move(orientations)), sparse_(sparse) {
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
      const CellCounts counts = compareCells(oriented, theirs, sparse_);
      if (counts.differing * best.counted >= best.differing * counts.counted) continue;
      best = counts;
      near = true;
    }
    if (!near) return {};
    if (best.differing == 0) return "their cells look the same";
    return fmt::format("they differ in {} of {}", best.differing,
                       fmt::format(fmt::runtime(sparse_ ? "the {} cells in use" : "{} cells"), best.counted));
  }

 private:
  std::vector<OrientedBoard> orientations_;
  bool sparse_;
  std::string identity_;
};

}  // namespace

SignaturePtr signatureOfOrientations(std::vector<OrientedBoard> orientations, bool sparse) {
  return std::make_shared<BoardSignature>(std::move(orientations), sparse);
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
