#include "editor/batch/batch.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/base/lists.hpp"
#include "core/formats/folders.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "editor/grading/grader.hpp"

namespace parsmith::editor {
namespace {

bool isCopyProblem(const Problem& problem) {
  return problem.code == "duplicate" || problem.code == "near-copy" || problem.code == "copy-unknown";
}

// In the order of the text, with what could not be read in its place.
std::vector<Batch::Row> batchRowsOf(Source source, const WatchedPtr& watched) {
  std::vector<std::pair<int, Batch::Row>> byLine;
  const VersionPtr version = watched ? watched->version : nullptr;
  const bool isPaste = !watched && !source.boards.empty() && !pathExists(source.path);
  const auto notePasted = [&](const Error& error) {
    Batch::Row& row = byLine.back().second;
    if (isPaste) row.pasted = std::make_shared<const Batch::Pasted>(source.path, row.board, error);
  };
  for (BoardLine& board : source.boards) {
    const int line = board.line;
    const LevelRef ref{source.path, sizeOf(byLine) + 1};
    ReportRow report{source.placeOf(board), board.level.name, board.level.kind->id(), {}, {},
                     board.level.par};
    byLine.emplace_back(line, Batch::Row{std::make_shared<const BoardLine>(std::move(board)), ref, watched,
                                         version, std::move(report)});
    notePasted({});
  }
  for (const Error& error : source.errors) {
    byLine.emplace_back(error.line,
                        Batch::Row{nullptr, {source.path}, watched, version, ReportRow::of(error)});
    notePasted(error);
  }
  std::ranges::stable_sort(byLine, {}, [](const auto& entry) { return entry.first; });
  std::vector<Batch::Row> rows;
  rows.reserve(byLine.size());
  for (auto& [line, row] : byLine) rows.push_back(std::move(row));
  return rows;
}

}  // namespace

bool Batch::Row::matches(Filter filter) const {
  switch (filter) {
    case Filter::Invalid: return !board || report.verdict == Verdict::Invalid;
    case Filter::Unsolvable: return report.verdict == Verdict::Unsolvable;
    case Filter::Unknown: return report.has("unknown") || report.has("intent-unknown");
    case Filter::WrongPar: return report.has("wrong-par");
    case Filter::Bypassed: return report.has("bypassed");
    case Filter::Copy: return std::ranges::any_of(report.problems, isCopyProblem);
    case Filter::All: break;
  }
  return true;
}

bool Batch::Row::isSound() const {
  return report.verdict == Verdict::Solvable && report.par > 0 &&
         (flaw() == Filter::All || (flaw() == Filter::Copy && !report.has("duplicate"))) &&
         std::ranges::all_of(board->remarks,
                             [](const Problem& remark) { return remark.severity == Severity::Note; });
}

Batch::Filter Batch::Row::flaw() const {
  for (const Filter filter : {Filter::Invalid, Filter::Unsolvable, Filter::Bypassed, Filter::WrongPar,
                              Filter::Unknown, Filter::Copy}) {
    if (matches(filter)) return filter;
  }
  return Filter::All;
}

void Batch::Row::forgetVerdict() {
  report.verdict.reset();
  report.par.reset();
  report.problems.clear();
}

std::string Batch::Row::place() const {
  const std::string& path = ref.path;
  return fileNameOf(path) + (report.source == path ? "" : ", line " + report.source.substr(path.size() + 1));
}

std::string Batch::Row::title() const { return report.name.empty() ? place() : report.name; }

const Scene& Batch::Row::thumbnail() const {
  if (!picture) picture = board->level.kind->thumbnail(board->level);
  return *picture;
}

void Batch::add(std::vector<FileVersion> files) {
  std::set<std::string> paths;
  for (const FileVersion& file : files) paths.insert(file.source.path);
  std::erase_if(rows_, [&](const Row& row) { return paths.contains(row.ref.path); });
  for (FileVersion& file : files) {
    const WatchedPtr watched = file.source.isEditable() && pathExists(file.source.path)
                                   ? watchFrom(file.source.path, file.stamp)
                                   : nullptr;
    std::ranges::move(batchRowsOf(std::move(file.source), watched), std::back_inserter(rows_));
  }
  filter_ = Filter::All;
  selected_ = -1;
  limits_ = services_->limits;
  restart();
}

void Batch::clear() { *this = Batch(*services_); }

WatchedPtr Batch::watchFrom(const std::string& path, FileStamp stamp) const {
  return services_->files.watch({path, std::make_shared<const FileVersion>(stamp)});
}

// A file's rows stand together, and are replaced together.
void Batch::followFiles() {
  const auto isStale = [](const Row& row) {
    return row.watched && row.watched->version && row.watched->version != row.version;
  };
  if (std::ranges::none_of(rows_, isStale)) return;
  std::vector<Row> rows;
  WatchedPtr replaced;
  for (Row& row : rows_) {
    if (!isStale(row)) {
      rows.push_back(std::move(row));
    } else if (std::exchange(replaced, row.watched) != row.watched) {
      std::ranges::move(batchRowsOf(row.watched->version->source, row.watched), std::back_inserter(rows));
    }
  }
  rows_ = std::move(rows);
  selected_ = std::min(selected_, sizeOf(rows_) - 1);
  restart();
}

void Batch::useKind(const KindPtr& kind) {
  for (Row& row : rows_) {
    if (!row.board || row.board->level.kind->id() != kind->id()) continue;
    BoardLine board = *row.board;
    board.level.kind = kind;
    row.board = std::make_shared<const BoardLine>(std::move(board));
    row.forgetVerdict();
    row.signature.reset();
    row.picture.reset();
  }
  restart();
}

void Batch::followSave(int tabId, const LevelRef& ref) {
  const auto row = std::ranges::find(rows_, tabId, &Row::tabId);
  if (row == rows_.end()) return;
  row->ref = ref;
  row->watched = services_->files.watch({ref.path});
  services_->files.lookNow(*row->watched);
  followFiles();
}

void Batch::noteWritten(const std::vector<std::pair<int, std::string>>& pathsOfRows) {
  for (const auto& [index, path] : pathsOfRows) {
    Row& row = rows_[index];
    Level level = row.board->level;
    level.par = row.report.par;
    row.board = std::make_shared<const BoardLine>(BoardLine{std::move(level)});
    row.ref = {path};
    row.report.source = path;
    row.report.storedPar = row.report.par;
    row.watched = watchFrom(path, stampOf(path));
    row.version = row.watched->version;
    row.pasted.reset();
  }
  gatherPasted();
  nameRanks_.clear();
  arrange();
}

void Batch::gatherPasted() {
  PastedRows pasted;
  for (const Row& row : rows_) {
    if (row.pasted) pasted.push_back(row.pasted);
  }
  if (std::ranges::none_of(pasted, [](const auto& row) { return row->board != nullptr; })) {
    pastedRows_.reset();
  } else if (!pastedRows_ || *pastedRows_ != pasted) {
    pastedRows_ = std::make_shared<const PastedRows>(std::move(pasted));
  }
}

bool Batch::holdsOnlyCopies() const {
  std::set<std::string> seen;
  return std::ranges::any_of(rows_, [&](const Row& row) {
    return row.board && !row.watched && seen.insert(row.ref.path).second && !pathExists(row.ref.path);
  });
}

std::vector<int> Batch::soundRows() const {
  std::vector<int> sound = shown_;
  std::erase_if(sound, [&](int row) { return !rows_[row].isSound(); });
  return sound;
}

void Batch::tryLonger() {
  limits_ = longerThan(limits_);
  for (Row& row : rows_) {
    if (row.matches(Filter::Unknown)) row.forgetVerdict();
  }
  restart();
}

void Batch::pause() {
  grading_ = {};
  lookForCopies();
}

void Batch::restart() {
  gatherPasted();
  std::vector<std::pair<int, Row>> due;
  for (int i = 0; i < sizeOf(rows_); ++i) {
    if (rows_[i].isWaiting()) due.emplace_back(i, Row{.board = rows_[i].board, .report = rows_[i].report});
  }
  copies_ = {};
  nameRanks_.clear();
  grading_ = Feed<GradedRow>::ofEach(
      services_->scheduler, Priority::Background, std::move(due),
      [limits = limits_](const auto& entry, Control& control) {
        const auto& [number, row] = entry;
        Grading grading =
            gradeBoard(*row.board, {Thoroughness::Intent, limits, Comparison::Copies}, &control);
        return GradedRow{
            number,
            ReportRow::of(row.report.source, row.board->level, grading.report, std::move(grading.problems)),
            grading.facts.signature};
      });
  arrange();
}

void Batch::update() {
  followFiles();
  const bool wasGrading = grading_.running();
  auto arrived = grading_.take();
  for (GradedRow& grading : arrived) {
    rows_[grading.row].report = std::move(grading.report);
    rows_[grading.row].signature = std::move(grading.signature);
  }
  if (wasGrading && !grading_.running()) lookForCopies();
  const auto copies = copies_.take();
  if (copies) markCopies(*copies);
  if (copies || !arrived.empty()) arrange();
}

void Batch::lookForCopies() {
  std::vector<LevelFacts> entries;
  entries.reserve(rows_.size());
  for (const Row& row : rows_)
    entries.push_back({row.title(), row.board ? row.board->level.kind : nullptr, row.signature});
  copies_ = Job<Copies>(
      services_->scheduler,
      [entries = std::move(entries), limits = limits_](Control& control, const auto& post) {
        // Near copies take a look at every pair, so the exact ones are shown first.
        Copies copies{findDuplicates(entries)};
        post(copies);
        Budget budget(limits, &control);
        for (PackProblem& problem : findCopies(entries, {}, budget)) {
          if (problem.code != "duplicate") copies.found.push_back(std::move(problem));
        }
        copies.cutShort = !budget.allows();
        return copies;
      },
      Priority::Background);
}

void Batch::markCopies(const Copies& copies) {
  nearCopiesCutShort_ = copies.cutShort;
  for (Row& row : rows_) std::erase_if(row.report.problems, isCopyProblem);
  for (const PackProblem& copy : copies.found) {
    auto& problems = rows_[copy.entries.back()].report.problems;
    const auto notes = std::ranges::find(problems, Severity::Note, &Problem::severity);
    problems.insert(notes, {copy.code, Severity::Warning, copy.message});
  }
}

void Batch::arrange() {
  counts_ = {};
  problemCount_ = soundCount_ = waiting_ = 0;
  shown_.clear();
  for (int i = 0; i < sizeOf(rows_); ++i) {
    const Row& row = rows_[i];
    for (std::size_t filter = 0; filter < kFilterCount; ++filter)
      counts_.at(filter) += row.matches(static_cast<Filter>(filter)) ? 1 : 0;
    problemCount_ += row.flaw() != Filter::All ? 1 : 0;
    waiting_ += row.isWaiting() ? 1 : 0;
    soundCount_ += row.matches(filter_) && row.isSound() ? 1 : 0;
    if (row.matches(filter_)) shown_.push_back(i);
  }
  sortShown();
}

void Batch::sortShown() {
  if (column_ == Column::Name && nameRanks_.size() != rows_.size()) {
    Names titles;
    for (const Row& row : rows_) titles.push_back(naturalKey(row.title()));
    std::vector<int> order(rows_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int row) -> const std::string& { return titles[row]; });
    nameRanks_.resize(order.size());
    for (int rank = 0; rank < sizeOf(order); ++rank) nameRanks_[order[rank]] = rank;
  }
  const Kinds& kinds = services_->kinds().all();
  const auto keyOf = [&](int index) -> std::optional<int> {
    const Row& row = rows_[index];
    switch (column_) {
      case Column::Name: return nameRanks_[index];
      case Column::Kind:
        return row.board ? std::optional<int>(std::ranges::find(kinds, row.board->level.kind) - kinds.begin())
                         : std::nullopt;
      case Column::Verdict:
        return row.report.verdict ? std::optional(static_cast<int>(*row.report.verdict)) : std::nullopt;
      case Column::Par: return row.report.par;
      case Column::SavedPar: return row.report.storedPar;
      case Column::Problem:
        return row.flaw() == Filter::All ? std::nullopt : std::optional(static_cast<int>(row.flaw()));
      case Column::Number: break;
    }
    return index;
  };
  // Rows with nothing in the column come last, either way.
  std::vector<std::tuple<bool, int, int>> keyed;
  keyed.reserve(shown_.size());
  for (const int index : shown_) {
    const auto key = keyOf(index);
    keyed.emplace_back(!key, key.value_or(0) * (descending_ ? -1 : 1), index);
  }
  if (!std::ranges::is_sorted(keyed)) std::ranges::sort(keyed);
  std::ranges::transform(keyed, shown_.begin(), [](const auto& entry) { return std::get<2>(entry); });
}

void Batch::setFilter(Filter filter) {
  filter_ = filter;
  arrange();
}

void Batch::sortBy(Column column) {
  descending_ = column == column_ && !descending_;
  column_ = column;
  sortShown();
}

void Batch::moveSelection(int steps) {
  if (shown_.empty()) return;
  const auto at = std::ranges::find(shown_, selected_);
  selected_ = shown_[at == shown_.end()
                         ? 0
                         : std::clamp(static_cast<int>(at - shown_.begin()) + steps, 0, sizeOf(shown_) - 1)];
}

bool Batch::selectNextProblem() {
  const auto at = std::ranges::find(shown_, selected_);
  const std::size_t start = at == shown_.end() ? 0 : at - shown_.begin() + 1;
  for (std::size_t step = 0; step < shown_.size(); ++step) {
    const int row = shown_[(start + step) % shown_.size()];
    if (rows_[row].flaw() == Filter::All) continue;
    selected_ = row;
    return true;
  }
  return false;
}

std::string Batch::csv() const {
  std::vector<ReportRow> reports;
  reports.reserve(shown_.size());
  for (const int row : shown_) reports.push_back(rows_[row].report);
  return csvReport(reports);
}

}  // namespace parsmith::editor
