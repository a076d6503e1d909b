#include "app/cli/playtest.hpp"

#include <fmt/core.h>

#include "app/cli/progress_bar.hpp"
#include "app/cli/review_table.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "core/platform/console.hpp"
#include "core/playtest/page.hpp"

namespace parsmith::cli {
namespace {

// Long work on each level, with a bar that shows how far it has got.
struct LevelWork {
  explicit LevelWork(const Effort& effort) : scheduler(effort.scheduler()), limits(effort.limits) {}

  ExportEffort effort() {
    return {limits, &control, [this](std::size_t done, std::size_t total) {
              (bar ? *bar : bar.emplace(total)).show(done);
              if (done == total) bar.reset();
            }};
  }

  Scheduler scheduler;
  Limits limits;
  Control control{.memory = scheduler.memory()};
  std::optional<ProgressBar> bar;
};

Result<Skin> skinFor(const PlaytestOptions& options) {
  if (options.skin.empty()) return readSkin(besideFile(options.pack, kSkinSuffix));
  if (isFolder(options.skin)) return readSkin(options.skin);
  Names names;
  for (const auto& [name, files] : shippedSkins()) {
    if (name == lowerCase(options.skin)) return skinOf(files);
    names.push_back(name);
  }
  return failIn(options.skin,
                {"This is no folder, and the skins that come with Parsmith are " + listed(names) + "."});
}

void warnOf(std::vector<Error> warnings) {
  for (Error& warning : warnings) warning.message.insert(0, "warning: ");
  printErrors(warnings);
}

}  // namespace

ExitStatus playtest(const Inputs& inputs, const PlaytestOptions& options, const Effort& effort) {
  const std::string name = lowerCase(options.out);
  if (!name.ends_with(kPageSuffix) && !name.ends_with(".htm"))
    return refuse({"The name must end in .html.", options.out});
  if (options.pack == "-")
    return refuse({"A record names its levels by their files, so PACK must be a file.", "-"});
  auto skin = skinFor(options);
  if (!skin) return refuse(skin.error());
  const PlaytestPack pack = playtestPackOf(inputs.read(options.pack), inputs.reader);
  LevelWork work(effort);
  const PlaytestPage page =
      writePlaytestPage(pack, std::move(*skin), inputs.reader.kinds(), work.scheduler, work.effort());
  printErrors(page.errors);
  printErrors(page.refusals);
  if (!page.bytes) {
    printErrors({{"Nothing was written.", options.out}});
    return page.errors.empty() ? kLevelFails : kBadInput;
  }
  warnOf(page.warnings);
  if (const auto written = writeNewFile(options.out, *page.bytes, options.force); !written)
    return refuse(written.error());
  printLine(stdout, "{}: wrote a page of {} kB that plays {}.", options.out, page.bytes->size() / 1000,
            counted(sizeOf(pack.levels), "level"));
  return kAllWell;
}

ExitStatus review(const Inputs& inputs, const ReviewOptions& options, const Effort& effort) {
  PlaytestPack pack = playtestPackOf(inputs.read(options.pack), inputs.reader);
  LevelWork work(effort);
  Records records = pack.levels.empty() ? Records() : readRecords(options.records, work.scheduler);
  const Review result = reviewPlaytest(std::move(pack), std::move(records), work.scheduler, work.effort());
  Troubles troubles(options.eachRun ? result.levels.size() : 0);
  work.scheduler.forEach(troubles.size(), [&](std::size_t level) {
    troubles[level] = troubleOn(result, level, Budget(effort.limits, &work.control));
  });
  if (options.form == ReportForm::Json) printVerbatim(stdout, reviewAsJson(result, troubles));
  if (options.form == ReportForm::Csv) printVerbatim(stdout, reviewAsCsv(result, troubles));
  if (options.form == ReportForm::Table && !result.levels.empty()) printReview(result, troubles);
  warnOf(result.strays);
  printErrors(result.pack.errors);
  printErrors(result.records.errors);
  return result.pack.errors.empty() && result.records.errors.empty() ? kAllWell : kBadInput;
}

}  // namespace parsmith::cli
