#include "app/cli/reading_flags.hpp"

#include <utility>
#include "core/base/lists.hpp"
#include "core/formats/board_settings.hpp"
#include "core/formats/remembered.hpp"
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
  if (!flags.file.empty()) {
    const auto as = readFile(flags.file).and_then(TextFile::decode).and_then([&](const TextFile& file) {
      return parseReadAs(file.text, kinds);
    });
    if (!as) return failIn(flags.file, as.error());
    options.as = *as;
  }
  options.as = options.as.with(flags.as);
  for (const ReadingPart& part : kReadingParts) {
    ReadAs alone;
    alone.*part.value = options.as.*part.value;
    if (const auto checked = checkReadAs(alone, kinds); !checked)
      return failIn(std::string("--") + part.key, checked.error());
  }
  if (const auto checked = checkReadAs(options.as, kinds); !checked) return fail(checked.error());
  // A kind alone leaves room for a reading that is remembered.
  if (const std::string kind = std::exchange(options.as.kind, ""); !kind.empty())
    options.kind = kindTypedAs(kinds, kind).value();
  if (flags.legend.empty()) return options;
  return legendFrom(flags.legend, options.kind, kinds).map([&](Legend legend) {
    options.legend = std::move(legend);
    return options;
  });
}

}  // namespace parsmith::cli
