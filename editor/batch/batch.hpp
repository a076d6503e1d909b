#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/pack/promises.hpp"
#include "core/formats/csv_report.hpp"
#include "core/formats/source.hpp"
#include "core/jobs/feed.hpp"
#include "core/jobs/job.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"
#include "editor/document/services.hpp"

namespace parsmith::editor {

// Many boards, graded in the background, as a table to sort and filter.
class Batch {
 public:
  enum class Filter : std::uint8_t { All, Invalid, Unsolvable, Unknown, WrongPar, Bypassed, Copy };
  static constexpr std::size_t kFilterCount = 7;
  enum class Column : std::uint8_t { Number, Name, Kind, Verdict, Par, SavedPar, Problem };

  // What a row that is in no file began as: a board or, without one, an error.
  struct Pasted {
    std::string paste;
    std::shared_ptr<const BoardLine> board;
    Error error;
  };
  using PastedRows = std::vector<std::shared_ptr<const Pasted>>;

  struct Row {
    // Null for something that could not be read.
    std::shared_ptr<const BoardLine> board;
    LevelRef ref;
    // Only for a file whose levels open as themselves, and the version of it that the row is from.
    WatchedPtr watched;
    VersionPtr version;
    // It has no verdict until it has been graded.
    ReportRow report;
    SignaturePtr signature;
    // The level that it was last opened as.
    int tabId = 0;
    std::shared_ptr<const Pasted> pasted;

    bool isWaiting() const { return board && !report.verdict; }
    void forgetVerdict();
    bool matches(Filter filter) const;
    // Proven, read whole, and with no problem but being a near copy, which is for a pack's own limits to
    // judge.
    bool isSound() const;
    // The first of the other filters that it matches, or All if it is fine.
    Filter flaw() const;
    // "week.txt, line 12"
    std::string place() const;
    // Its name or, without one, its place.
    std::string title() const;
    // Made when it is first asked for. It needs a board.
    const Scene& thumbnail() const;
    mutable std::optional<Scene> picture;
  };

  explicit Batch(Services& services) : services_(&services), limits_(services.limits) {}

  // They take the place of any rows from the same paths.
  void add(std::vector<FileVersion> files);
  void clear();
  // Every board of the kind with that id is graded again, under these rules.
  void useKind(const KindPtr& kind);
  // The row that was opened in that tab is the file from now on.
  void followSave(int tabId, const LevelRef& ref);
  // These rows have been written to those files, with their pars.
  void noteWritten(const std::vector<std::pair<int, std::string>>& pathsOfRows);
  // Some boards were pasted, and are in no file.
  bool holdsOnlyCopies() const;
  // Null if no board is among them. It stays the same object for as long as they do.
  const std::shared_ptr<const PastedRows>& pastedRows() const { return pastedRows_; }
  // Of those that are shown, the ones that are sound.
  std::vector<int> soundRows() const;
  int soundCount() const { return soundCount_; }
  void update();
  // Grades those again that the solver could not settle, with a larger budget.
  void tryLonger();
  void pause();
  void resume() { restart(); }

  bool busy() const { return grading_.running() || copies_.running(); }
  int waiting() const { return waiting_; }
  // Exact copies are always found, but near ones only as far as time allows.
  bool nearCopiesCutShort() const { return nearCopiesCutShort_; }
  std::vector<Row>& rows() { return rows_; }
  int count(Filter filter) const { return counts_.at(static_cast<std::size_t>(filter)); }
  int problemCount() const { return problemCount_; }

  // Indices of the rows that pass the filter, in order.
  const std::vector<int>& shown() const { return shown_; }
  Filter filter() const { return filter_; }
  void setFilter(Filter filter);
  Column column() const { return column_; }
  bool descending() const { return descending_; }
  // By the same column again, it goes the other way.
  void sortBy(Column column);

  // An index of a row, or -1.
  int selected() const { return selected_; }
  void select(int row) { selected_ = row; }
  void moveSelection(int steps);
  // Goes round to the top. Returns whether any row that is shown has a problem.
  bool selectNextProblem();

  // Of the rows that are shown.
  std::string csv() const;

 private:
  struct GradedRow {
    int row = 0;
    ReportRow report;
    SignaturePtr signature;
  };
  struct Copies {
    std::vector<PackProblem> found;
    bool cutShort = false;
  };

  WatchedPtr watchFrom(const std::string& path, FileStamp stamp) const;
  void followFiles();
  void gatherPasted();
  void restart();
  void lookForCopies();
  void markCopies(const Copies& copies);
  void arrange();
  void sortShown();

  Services* services_;
  Limits limits_;
  std::vector<Row> rows_;
  std::shared_ptr<const PastedRows> pastedRows_;
  std::vector<int> shown_;
  std::vector<int> nameRanks_;
  std::array<int, kFilterCount> counts_{};
  int problemCount_ = 0;
  int soundCount_ = 0;
  int waiting_ = 0;
  Filter filter_ = Filter::All;
  Column column_ = Column::Number;
  bool descending_ = false;
  int selected_ = -1;
  bool nearCopiesCutShort_ = false;
  Feed<GradedRow> grading_;
  Job<Copies> copies_;
};

}  // namespace parsmith::editor
