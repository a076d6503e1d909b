#include "editor/pack/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/pack_file.hpp"

namespace parsmith::editor {
namespace {

// Its region, and its place in that.
std::pair<int, int> placeOfEntry(const Pack& pack, int entry) {
  int region = 0;
  while (entry >= sizeOf(pack.regions[region].entries)) entry -= sizeOf(pack.regions[region++].entries);
  return {region, entry};
}

}  // namespace

Campaign::Campaign(Services& services, const VersionPtr& version)
    : services_(&services),
      file_(services.files, canonicalPath(version->source.path), version),
      files_(services, path()) {
  adoptPack();
}

std::string Campaign::title() const {
  const std::string file = fileNameOf(path());
  return trimmed(pack().name).empty() ? file.substr(0, file.rfind(kPackSuffix)) : pack().name;
}

std::string Campaign::nameOf(int index) const {
  const Level* level = file(index).level();
  return level != nullptr ? titleOf(*level, entries_[index]) : titleOf({}, entries_[index]);
}

std::optional<int> Campaign::indexOf(const LevelRef& level) const {
  const auto found = entryOfLevel_.find({level.path, level.id});
  return found != entryOfLevel_.end() ? std::optional(found->second) : std::nullopt;
}

bool Campaign::listsLevelOf(const std::string& path) const {
  const auto first = entryOfLevel_.lower_bound({path, 0});
  return first != entryOfLevel_.end() && first->first.first == path;
}

void Campaign::locateEntries() {
  entryOfLevel_.clear();
  for (int i = 0; i < size(); ++i) {
    const auto [path, id] = file(i).ref();
    entryOfLevel_.emplace(std::pair(path, id), i);
  }
}

void Campaign::update() {
  // While the promises say "checking" anyway, news is left to gather.
  if (checked_ < size() && now() < nextReview_) {
    services_->scheduler.wake();
  } else if (files_.update()) {
    review();
  }
  if (!files_.isReading() && files_.takeReread()) locateEntries();
  if (auto found = copySearch_.take()) copies_ = std::move(*found);
}

bool Campaign::followFile() {
  if (!file_.followFile()) return false;
  adoptPack();
  return true;
}

void Campaign::lookNow() {
  file_.lookNow();
  followFile();
  files_.lookNow();
  nextReview_ = 0;
  update();
}

Result<void> Campaign::write(const Pack& pack) {
  if (pack == this->pack()) return {};
  if (file_.conflictAt(path()) != FileDocument::Conflict::None)
    return failIn(path(), {"The pack was changed outside Parsmith, so it was left as it is."});
  return file_.saveAs(services_->files, path(), {.pack = pack});
}

Result<void> Campaign::edit(const std::string& name, Pack pack, bool amend) {
  return write(pack).map([&] {
    file_.commit(name, {.pack = std::move(pack)}, amend);
    adoptPack();
  });
}

Result<Names> Campaign::goBy(int offset) {
  const bool back = offset < 0;
  if (back ? !file_.canUndo() : !file_.canRedo()) return {};
  if (const auto written = write(*file_.step(offset).contents.pack); !written) return fail(written.error());
  Names spared;
  for (const FileChange& change : file_.step(back ? 0 : 1).changes) {
    const auto done = readFile(change.path) == (back ? change.after : change.before)
                          ? writeFile(change.path, back ? change.before : change.after)
                          : failIn(change.path, {"The file has changed since, so it was left as it is."});
    if (!done) spared.push_back(done.error().describe());
  }
  back ? file_.undo() : file_.redo();
  adoptPack();
  return spared;
}

void Campaign::recordChanges(const std::string& name, std::vector<FileChange> changes) {
  file_.commit(name, file_.contents(), false, std::move(changes));
}

void Campaign::adoptPack() {
  files_.rateBy(pack().risesBy);
  if (Names entries = pack().entries(); entries != entries_) {
    entries_ = std::move(entries);
    files_.want(entries_);
    locateEntries();
  }
  review();
}

void Campaign::review() {
  // A review reads the whole pack, so one for each level that is checked would be quadratic.
  const int thousands = size() / 1000;
  nextReview_ = now() + 0.03 * thousands;
  checked_ = 0;
  facts_.clear();
  flawed_.clear();
  std::vector<SignaturePtr> signatures;
  for (int i = 0; i < size(); ++i) {
    const auto& check = file(i).check;
    facts_.push_back(check ? check->facts : LevelFacts());
    facts_.back().label = fmt::format("{} “{}”", i + 1, nameOf(i));
    signatures.push_back(facts_.back().signature);
    checked_ += check ? 1 : 0;
    if (check && check->grade != Grade::Pass) flawed_.push_back(i);
  }
  courses_ = coursesOf(facts_);
  lessons_ = lessonsIn(courses_, facts_.size());
  drops_ = findDrops(facts_, pack());
  gaps_ = findGaps(pack(), facts_);
  if (checked_ < size()) signatures.clear();
  if (std::pair now(std::move(signatures), pack().thresholds); now != compared_) {
    compared_ = std::move(now);
    copies_.clear();
    copySearch_ = {};
    if (compared_.first.empty()) return;
    copySearch_ = {services_->scheduler,
                   [facts = facts_, thresholds = pack().thresholds](Control& control, const auto& /*post*/) {
                     Budget budget({.seconds = 1e9}, &control);
                     return findCopies(facts, thresholds, budget);
                   },
                   Priority::Background};
  }
}

Promise Campaign::soundness() const {
  const auto fails = [&](int entry) { return file(entry).check.value_or(EntryCheck()).grade == Grade::Fail; };
  if (std::ranges::any_of(flawed_, fails)) return Promise::Broken;
  if (checked_ < size()) return Promise::Checking;
  return trouble().empty() && flawed_.empty() && std::ranges::all_of(facts_, &LevelFacts::statesPar)
             ? Promise::Kept
             : Promise::Unknown;
}

Promise Campaign::distinctness() const {
  if (!copies_.empty()) return gradeOf(copies_) == Grade::Fail ? Promise::Broken : Promise::Unknown;
  if (checked_ < size() || copySearch_.running()) return Promise::Checking;
  return !trouble().empty() || contains(compared_.first, nullptr) ? Promise::Unknown : Promise::Kept;
}

Promise Campaign::rise() const {
  if (!drops_.empty()) return Promise::Broken;
  if (checked_ < size()) return Promise::Checking;
  return trouble().empty() &&
                 std::ranges::all_of(facts_, [](const LevelFacts& entry) { return entry.rating.has_value(); })
             ? Promise::Kept
             : Promise::Unknown;
}

void Campaign::tryLonger() {
  files_.tryLonger();
  review();
}

Pack Campaign::sortedByDifficulty() const {
  Names entries;
  for (const int entry : orderByDifficulty(facts_, pack())) entries.push_back(entries_[entry]);
  Pack sorted = pack();
  sorted.setEntries(entries);
  return sorted;
}

bool Campaign::anyParToFix() const {
  return std::ranges::any_of(entries_,
                             [&](const std::string& entry) { return files_.at(entry).lacksProvenPar(); });
}

std::vector<ParFix> Campaign::parFixes() const {
  std::vector<ParFix> fixes;
  std::set<std::string_view> listed;
  for (int i = 0; i < size(); ++i) {
    const PackEntry& entry = file(i);
    if (!entry.lacksProvenPar() || !listed.insert(entries_[i]).second) continue;
    fixes.push_back({facts_[i].label, entry.version, *entry.board, *entry.check->par, entry.check->parDoubt});
  }
  return fixes;
}

Pack withEntryMoved(Pack pack, int entry, int region, int before) {
  const auto [home, place] = placeOfEntry(pack, entry);
  const std::string moved = pack.regions[home].entries[place];
  pack = withoutEntry(std::move(pack), entry);
  Names& entries = pack.regions[region].entries;
  entries.insert(entries.begin() + before - (home == region && place < before ? 1 : 0), moved);
  return pack;
}

Pack withoutEntry(Pack pack, int entry) {
  const auto [region, place] = placeOfEntry(pack, entry);
  Names& entries = pack.regions[region].entries;
  entries.erase(entries.begin() + place);
  return pack;
}

Pack withoutEntries(Pack pack, const std::set<std::string>& names) {
  for (Region& region : pack.regions)
    std::erase_if(region.entries, [&](const std::string& entry) { return names.contains(entry); });
  return pack;
}

Pack withEntriesAtEndOf(Pack pack, const std::set<std::string>& names, int region) {
  Names moved = pack.entries();
  std::erase_if(moved, [&](const std::string& entry) { return !names.contains(entry); });
  pack = withoutEntries(std::move(pack), names);
  append(pack.regions.at(region).entries, moved);
  return pack;
}

Pack withEntries(Pack pack, const Names& entries) {
  if (pack.regions.empty() || pack.regions == packOf("", {}).regions) {
    pack.regions = packOf("", entries).regions;
  } else {
    append(pack.regions.back().entries, entries);
  }
  return pack;
}

Pack withoutRegion(Pack pack, int region) {
  const Names entries = pack.regions[region].entries;
  pack.regions.erase(pack.regions.begin() + region);
  Names& heir = pack.regions.at(std::max(0, region - 1)).entries;
  heir.insert(region > 0 ? heir.end() : heir.begin(), entries.begin(), entries.end());
  return pack;
}

}  // namespace parsmith::editor
