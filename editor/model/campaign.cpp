#include "editor/model/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/io/level_reader.hpp"
#include "core/io/pack_file.hpp"

namespace parsmith::editor {
namespace {

// Its region, and its place in that.
std::pair<int, int> placeOfPlot(const Pack& pack, int plot) {
  int region = 0;
  while (plot >= sizeOf(pack.regions[region].plots)) plot -= sizeOf(pack.regions[region++].plots);
  return {region, plot};
}

}  // namespace

Campaign::Campaign(JobRunner& runner, std::string path, Pack pack, std::string bytes, Limits limits)
    : runner_(&runner),
      path_(std::move(path)),
      bytes_(std::move(bytes)),
      steps_{{"", std::move(pack)}},
      files_(runner, path_, limits) {
  adoptPack();
}

std::string Campaign::title() const {
  const std::string file = fileNameOf(path_);
  return trimmed(pack().name).empty() ? file.substr(0, file.rfind(kPackSuffix)) : pack().name;
}

std::string Campaign::nameOf(int index) const {
  const Level* level = file(index).level();
  return level != nullptr ? titleOf(*level, plots_[index]) : titleOf({}, plots_[index]);
}

std::optional<int> Campaign::indexOf(const std::string& path) const {
  const auto found = plotOfFile_.find(path);
  return found != plotOfFile_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::string_view> Campaign::files() const {
  std::vector<std::string_view> files{path_};
  for (const auto& [file, plot] : plotOfFile_) files.emplace_back(file);
  return files;
}

void Campaign::locatePlots() {
  plotOfFile_.clear();
  for (int i = 0; i < size(); ++i) plotOfFile_.emplace(canonicalPath(pathOfPlot(path_, plots_[i])), i);
}

void Campaign::update() {
  if (files_.update()) review();
  if (auto found = copySearch_.take()) copies_ = std::move(*found);
}

bool Campaign::followFiles() {
  update();
  if (files_.followFiles()) {
    locatePlots();
    review();
  }
  const auto bytes = readFile(path_);
  trouble_ = bytes ? "" : bytes.error().describe();
  if (!bytes || *bytes == bytes_) return false;
  Source source = parseSource(path_, *bytes);
  if (!source.pack) {
    trouble_ = source.errors.empty() ? path_ + " is no longer a pack." : source.errors.front().describe();
    return false;
  }
  bytes_ = *bytes;
  push(kReloadStep, std::move(*source.pack));
  return true;
}

Result<void> Campaign::write(const Pack& pack) {
  if (pathExists(path_) && readFile(path_) != bytes_)
    return failIn(path_, {"The pack was changed outside Parsmith, so it was left as it is."});
  std::string bytes = writePack(pack);
  return writeFile(path_, bytes).map([&] { bytes_ = std::move(bytes); });
}

Result<void> Campaign::edit(const std::string& name, Pack pack, bool amend) {
  if (pack == this->pack()) return {};
  return write(pack).map([&] {
    if (amend && !canRedo() && undoName() == name) --current_;
    push(name, std::move(pack));
  });
}

Result<Names> Campaign::goTo(std::size_t step) {
  if (step >= steps_.size()) return {};
  if (auto written = steps_[step].pack != pack() ? write(steps_[step].pack) : Result<void>(); !written)
    return fail(written.error());
  const bool back = step < current_;
  Names spared;
  for (const FileChange& change : steps_[back ? current_ : step].changes) {
    const auto done = readFile(change.path) == (back ? change.after : change.before)
                          ? writeFile(change.path, back ? change.before : change.after)
                          : failIn(change.path, {"The file has changed since, so it was left as it is."});
    if (!done) spared.push_back(done.error().describe());
  }
  current_ = step;
  adoptPack();
  return spared;
}

void Campaign::recordChanges(const std::string& name, std::vector<FileChange> changes) {
  if (changes.empty()) return;
  push(name, pack());
  steps_.back().changes = std::move(changes);
}

void Campaign::push(const std::string& name, Pack pack) {
  steps_.resize(++current_);
  steps_.push_back({name, std::move(pack)});
  adoptPack();
}

void Campaign::adoptPack() {
  if (Names plots = pack().plots(); plots != plots_) {
    plots_ = std::move(plots);
    files_.want(plots_);
    locatePlots();
  }
  review();
}

void Campaign::review() {
  checked_ = 0;
  facts_.clear();
  flawed_.clear();
  std::vector<PortraitPtr> portraits;
  for (int i = 0; i < size(); ++i) {
    const auto& check = file(i).check;
    facts_.push_back(check ? check->facts : PlotFacts());
    facts_.back().label = fmt::format("{} “{}”", i + 1, nameOf(i));
    portraits.push_back(facts_.back().portrait);
    checked_ += check ? 1 : 0;
    if (check && check->grade != Grade::Pass) flawed_.push_back(i);
  }
  drops_ = findDrops(facts_);
  gaps_ = findGaps(pack(), facts_);
  if (checked_ < size()) portraits.clear();
  if (std::pair now(std::move(portraits), pack().thresholds); now != compared_) {
    compared_ = std::move(now);
    copies_.clear();
    copySearch_ = {};
    if (compared_.first.empty()) return;
    copySearch_ = {*runner_,
                   [facts = facts_, thresholds = pack().thresholds](Control& control, const auto& /*post*/) {
                     Budget budget({.seconds = 1e9}, &control);
                     return findCopies(facts, thresholds, budget);
                   }};
  }
}

Promise Campaign::soundness() const {
  const auto fails = [&](int plot) { return file(plot).check.value_or(PlotCheck()).grade == Grade::Fail; };
  if (std::ranges::any_of(flawed_, fails)) return Promise::Broken;
  if (checked_ < size()) return Promise::Checking;
  return trouble_.empty() && flawed_.empty() && std::ranges::all_of(facts_, &PlotFacts::statesPar)
             ? Promise::Kept
             : Promise::Unknown;
}

Promise Campaign::distinctness() const {
  if (!copies_.empty()) return Promise::Broken;
  if (checked_ < size() || copySearch_.running()) return Promise::Checking;
  return !trouble_.empty() || contains(compared_.first, nullptr) ? Promise::Unknown : Promise::Kept;
}

Promise Campaign::rise() const {
  if (!drops_.empty()) return Promise::Broken;
  if (checked_ < size()) return Promise::Checking;
  return trouble_.empty() &&
                 std::ranges::all_of(facts_, [](const PlotFacts& plot) { return plot.rating.has_value(); })
             ? Promise::Kept
             : Promise::Unknown;
}

void Campaign::tryLonger() {
  files_.tryLonger();
  review();
}

Pack Campaign::sortedByDifficulty() const {
  Names plots;
  for (const int plot : orderByDifficulty(facts_)) plots.push_back(plots_[plot]);
  Pack sorted = pack();
  sorted.setPlots(plots);
  return sorted;
}

bool Campaign::anyParToFix() const {
  return std::ranges::any_of(plots_,
                             [&](const std::string& plot) { return files_.at(plot).lacksProvenPar(); });
}

std::vector<ParFix> Campaign::parFixes() const {
  std::vector<ParFix> fixes;
  std::set<std::string_view> listed;
  for (int i = 0; i < size(); ++i) {
    const PlotFile& plot = file(i);
    if (!plot.lacksProvenPar() || !listed.insert(plots_[i]).second) continue;
    fixes.push_back({facts_[i].label, plot.source, *plot.check->par, plot.check->parDoubt});
  }
  return fixes;
}

Pack withPlotMoved(Pack pack, int plot, int region, int before) {
  const auto [home, place] = placeOfPlot(pack, plot);
  const std::string moved = pack.regions[home].plots[place];
  pack = withoutPlot(std::move(pack), plot);
  Names& plots = pack.regions[region].plots;
  plots.insert(plots.begin() + before - (home == region && place < before ? 1 : 0), moved);
  return pack;
}

Pack withoutPlot(Pack pack, int plot) {
  const auto [region, place] = placeOfPlot(pack, plot);
  Names& plots = pack.regions[region].plots;
  plots.erase(plots.begin() + place);
  return pack;
}

Pack withPlots(Pack pack, const Names& plots) {
  if (pack.regions.empty() || pack.regions == packOf("", {}).regions) {
    pack.regions = packOf("", plots).regions;
  } else {
    append(pack.regions.back().plots, plots);
  }
  return pack;
}

Pack withoutRegion(Pack pack, int region) {
  const Names plots = pack.regions[region].plots;
  pack.regions.erase(pack.regions.begin() + region);
  Names& heir = pack.regions.at(std::max(0, region - 1)).plots;
  heir.insert(region > 0 ? heir.end() : heir.begin(), plots.begin(), plots.end());
  return pack;
}

}  // namespace parsmith::editor
