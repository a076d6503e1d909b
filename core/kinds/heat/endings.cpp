#include "core/kinds/heat/endings.hpp"

#include <algorithm>

namespace parsmith::heat {

std::uint64_t Endings::Key::hash() const {
  const auto pair = [](int high, int low) {
    return static_cast<std::uint64_t>(high) << 32U | static_cast<unsigned>(low);
  };
  return hashOf(std::array{next.hash(), taken.hash(), pair(node, route), pair(nodesLeft, prismsLeft),
                           static_cast<std::uint64_t>(history)});
}

std::optional<std::span<const Endings::Share>> Endings::find(const Key& key) const {
  const auto index = keys_.find(key);
  if (!index) return std::nullopt;
  return std::span(shares_).subspan(firstShare_[*index], firstShare_[*index + 1] - firstShare_[*index]);
}

bool Endings::end(std::size_t begun, const Key& key, bool holds, Budget& budget) {
  const auto own = std::span(noted_).subspan(begun);
  std::ranges::sort(own, {}, &Share::family);
  std::size_t kept = begun;
  for (const Share share : own) {
    if (kept > begun && noted_[kept - 1].family == share.family) {
      noted_[kept - 1].count += share.count;
    } else {
      noted_[kept++] = share;
    }
  }
  noted_.resize(kept);
  const bool refused = holds && !keys_.makeRoom(budget, 0);
  if (holds && !refused) {
    keys_.insert(key);
    shares_.insert(shares_.end(), noted_.begin() + static_cast<std::ptrdiff_t>(begun), noted_.end());
    firstShare_.push_back(shares_.size());
  }
  if (--open_ == 0) noted_.clear();
  return !refused;
}

// The lists may be about to double, with the old copy still alive.
std::size_t Endings::bytes() const {
  return keys_.bytes() + 3 * (shares_.size() * sizeof(Share) + firstShare_.size() * sizeof(std::size_t));
}

}  // namespace parsmith::heat
