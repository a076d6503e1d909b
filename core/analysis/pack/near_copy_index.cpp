#include "core/analysis/pack/near_copy_index.hpp"

#include <limits>

namespace parsmith {

void NearCopyIndex::add(int number, const SignaturePtr& signature) {
  signatures_.emplace(number, signature);
  for (const Footprint& footprint : signature->footprints()) byShape_[footprint.shape].add(number, footprint);
}

std::optional<NearCopyIndex::Match> NearCopyIndex::find(const LevelSignature& signature,
                                                        Thresholds thresholds) const {
  std::optional<Match> match;
  const std::function<bool(int)> resembles = [&](int number) {
    const LevelSignature& other = *signatures_.at(number);
    if (std::string how = signature.resemblance(other, thresholds); !how.empty()) {
      match = {number, true, std::move(how)};
      return true;
    }
    if (match && (match->proven || match->number <= number)) return false;
    if (std::string why = signature.doubt(other); !why.empty()) match = {number, false, std::move(why)};
    return false;
  };
  int limit = std::numeric_limits<int>::max();
  for (const Probe& probe : signature.probes(thresholds)) {
    if (const auto table = byShape_.find(probe.footprint.shape); table != byShape_.end())
      limit = table->second.first(probe, limit, resembles);
  }
  return match;
}

}  // namespace parsmith
