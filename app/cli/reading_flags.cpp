#include "app/cli/reading_flags.hpp"

#include "core/base/lists.hpp"
#include "core/formats/board_settings.hpp"
#include "core/platform/files.hpp"

namespace parsmith::cli {
namespace {

Result<Legend> legendFrom(const std::string& flag, const KindPtr& kind, const Catalog& kinds) {
  if (pathExists(flag) || !contains(flag, '=')) {
    auto legend = readFile(flag).and_then(TextFile::decode).and_then([&](const TextFile& file) {
      return readLegend(file.text, kinds);
    });
    return legend ? legend : failIn(flag, legend.error());
  }
  if (kind == nullptr) return failIn("--legend", {"Pairs such as 0=wall need --kind too."});
  auto legend = legendFromPairs(*kind, flag);
  return legend ? legend : failIn("--legend", legend.error());
}

}  // namespace

Result<ReadOptions> readOptionsOf(const ReadingFlags& flags, const Catalog& kinds) {
  ReadOptions options;
  options.legendFolder = usualLegendFolder();
  if (!flags.kind.empty()) {
    const auto kind = kindTypedAs(kinds, flags.kind);
    if (!kind) return failIn("--kind", kind.error());
    if ((*kind)->notation() == nullptr)
      return failIn("--kind", {"Levels of that kind have no grid, and cannot be typed."});
    options.kind = *kind;
  }
  if (flags.legend.empty()) return options;
  return legendFrom(flags.legend, options.kind, kinds).map([&](Legend legend) {
    options.legend = std::move(legend);
    return options;
  });
}

}  // namespace parsmith::cli
