#include "core/playtest/page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/embedded.hpp"
#include "core/analysis/analyse.hpp"
#include "core/analysis/judge.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/playtest/page_data.hpp"
#include "core/skin/slots.hpp"

namespace parsmith {
namespace {

// Each is in the page's own text once.
constexpr std::string_view kLevelsMark = "@LEVELS@";
constexpr std::string_view kSkinMark = "@SKIN@";

std::vector<std::optional<int>> parsOf(const PlaytestPack& pack, Scheduler& scheduler,
                                       const ExportEffort& effort, PlaytestPage& page) {
  std::vector<Report> reports(pack.levels.size());
  const auto prove = [&](std::size_t index) {
    reports[index] = analyse(pack.levels[index].level, pack.levels[index].faults, Thoroughness::Par,
                             Budget(effort.limits, effort.control));
  };
  scheduler.forEach(reports.size(), prove, [&](std::size_t done) {
    if (effort.progress) effort.progress(done, reports.size());
  });
  std::vector<std::optional<int>> pars;
  for (const Report& report : reports) {
    const std::string& file = pack.levels[pars.size()].file;
    pars.push_back(report.par());
    if (report.verdict() == Verdict::Invalid) {
      page.refusals.push_back(
          {std::ranges::find(report.faults, Severity::Error, &Problem::severity)->message, file});
    } else if (report.verdict() == Verdict::Unsolvable) {
      page.refusals.push_back({"The level cannot be won.", file});
    } else if (const Unfinished* search = report.unfinished()) {
      page.warnings.push_back(
          {fmt::format("The search {}, so the level has no par{}. Any win earns three stars.",
                       excuseOf(search->shortfall), search->best ? "" : ", and may be unsolvable"),
           file});
    } else if (report.par() == 0) {
      page.warnings.push_back({"The level is won as it starts.", file});
    }
  }
  return pars;
}

// What goes first matters least: the pictures' detail, then sounds, and then whole pictures.
std::string skinWithin(std::size_t room, Skin skin, std::vector<Error>& warnings) {
  int side = 256;
  std::string packed = packedForPage(skinForPage(skin, side));
  Names dropped;
  while (packed.size() > room && (!skin.sounds.empty() || !skin.pictures.empty())) {
    const auto longest =
        std::ranges::max_element(skin.sounds, {}, [](const auto& sound) { return sound.second.size(); });
    if (side > 64 && (longest == skin.sounds.end() || longest->second.size() < room / 4)) {
      side /= 2;
    } else if (longest != skin.sounds.end()) {
      dropped.push_back("the sound " + skin.sounds.extract(longest).key());
    } else {
      for (std::size_t count = (skin.pictures.size() + 7) / 8; count > 0; --count)
        dropped.push_back("the picture " + skin.pictures.extract(std::prev(skin.pictures.end())).key());
    }
    packed = packedForPage(skinForPage(skin, side));
  }
  if (side < 256 && !skin.pictures.empty())
    warnings.push_back({fmt::format(
        "To keep the page under 2 MB, the skin's pictures are at most {} pixels a side.", side)});
  if (!dropped.empty())
    warnings.push_back({"To keep the page under 2 MB, it leaves out " + listed(dropped) + "."});
  return packed;
}

}  // namespace

PlaytestPage writePlaytestPage(const PlaytestPack& pack, Skin skin, const Catalog& kinds,
                               Scheduler& scheduler, const ExportEffort& effort) {
  PlaytestPage page{.errors = pack.errors};
  if (!page.errors.empty()) return page;
  const auto pars = parsOf(pack, scheduler, effort, page);
  if (!page.refusals.empty() || (effort.control != nullptr && effort.control->stop)) return page;

  const SkinSlots slots = slotsOf(pack.boards());
  append(page.warnings, skin.warnings);
  append(page.warnings, gapsIn(skin, slots, kinds));
  std::erase_if(skin.pictures, [&](const auto& picture) { return !slots.contains(picture.first); });
  std::string bytes(embeddedPage());
  bytes.replace(bytes.find(kLevelsMark), kLevelsMark.size(), packedForPage(levelsForPage(pack, pars)));
  const std::size_t room = kLargestPage - std::min(kLargestPage, bytes.size());
  bytes.replace(bytes.find(kSkinMark), kSkinMark.size(), skinWithin(room, std::move(skin), page.warnings));
  if (bytes.size() < kLargestPage) {
    page.bytes = std::move(bytes);
  } else {
    page.errors.push_back(
        {"With so many levels the page would be over 2 MB. Send them as several packs.", pack.path});
  }
  return page;
}

}  // namespace parsmith
