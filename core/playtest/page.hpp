#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/export/pack_export.hpp"
#include "core/playtest/playtest_pack.hpp"
#include "core/skin/skin.hpp"

namespace parsmith {

inline constexpr std::string_view kPageSuffix = ".html";
// In bytes. Mail and chat carry a file of this size.
inline constexpr std::size_t kLargestPage = 2'000'000;

struct PlaytestPage {
  // There are none if the pack cannot be read whole, or a level is refused.
  std::optional<std::string> bytes;
  // Of levels that break a rule, or are proven unsolvable.
  std::vector<Error> refusals;
  // Of a pack that is too large.
  std::vector<Error> errors;
  std::vector<Error> warnings;
};

// Finds each level's par, which its stars go by, and writes one page that plays the pack.
PlaytestPage writePlaytestPage(const PlaytestPack& pack, Skin skin, const Catalog& kinds,
                               Scheduler& scheduler, const ExportEffort& effort);

}  // namespace parsmith
