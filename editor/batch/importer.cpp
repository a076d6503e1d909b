#include "editor/batch/importer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/new_files.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/workspace.hpp"

namespace parsmith::editor {
namespace {

bool lacksLegend(const Source& source) {
  return source.map && source.boards.empty() && !source.map->usedTiles().empty();
}

}  // namespace

void Importer::take(std::vector<Source> sources) {
  std::ranges::move(sources, std::back_inserter(pending_));
  if (!pending_.empty() && !question_ && !askingForKind_) proceed();
}

void Importer::paste(const std::string& text) {
  if (text.size() > kLargestFile) {
    workspace_->prompts().tell("That could not be pasted",
                               fmt::format("It is over {} MiB.", kLargestFile / kMebibyte));
    return;
  }
  Source source = parseSource(fmt::format("Paste {}", pastes_ + 1), text, options());
  if (source.boards.empty() && !source.map && (source.errors.empty() || source.errors.front().line == 0) &&
      text.size() < kLongestLine) {
    workspace_->prompts().notify("There is no board on the clipboard.");
    return;
  }
  ++pastes_;
  source.isLevelFile = false;
  std::vector<Source> pasted;
  pasted.push_back(std::move(source));
  take(std::move(pasted));
}

void Importer::askToChangeLegend() {
  const auto chosen = [this](const Names& paths) {
    std::vector<Source> sources;
    for (const std::string& path : paths) sources.push_back(readSource(path));
    take(std::move(sources));
  };
  workspace_->prompts().askForFiles(
      {{.title = "Open a Tiled map", .folder = workspace_->usualFolder(), .endings = {".tmj", ".tmx"}},
       chosen});
}

void Importer::proceed() {
  Kinds candidates;
  for (const Source& source : pending_) {
    for (const KindPtr& kind : source.candidates) addOnce(candidates, kind);
  }
  if (!candidates.empty()) {
    askForKind(candidates);
  } else if (const auto map = std::ranges::find_if(pending_, lacksLegend); map != pending_.end()) {
    question_.emplace(map->path, *map->map, recallLegend(legendFolder_, *map->map));
  } else {
    deliver();
  }
}

void Importer::askForKind(const Kinds& candidates) {
  const Source& source =
      *std::ranges::find_if(pending_, [](const Source& each) { return !each.candidates.empty(); });
  Question question{
      "Which kind of puzzle is it?",
      fmt::format("{} has a board that could be of more than one kind. A line such as “kind: {}” above "
                  "a board saves this question.",
                  fileNameOf(source.path), candidates.front()->schema().id)};
  for (const KindPtr& kind : candidates) {
    if (question.answers.size() < 4)
      question.answers.push_back(
          {kind->schema().title, Question::Weight::Plain, [this, kind] { rereadUnclear(kind); }});
  }
  question.answers.push_back({"Leave it out", Question::Weight::Plain, [this] { rereadUnclear(nullptr); }});
  askingForKind_ = true;
  workspace_->prompts().ask(std::move(question));
}

void Importer::rereadUnclear(const KindPtr& fallback) {
  askingForKind_ = false;
  if (fallback == nullptr && pending_.size() == 1 && pending_.front().boards.empty()) pending_.clear();
  for (Source& source : pending_) {
    if (fallback != nullptr && !source.candidates.empty())
      source = parseSource(source.path, source.file.bytes(), {.fallback = fallback});
    source.candidates.clear();
  }
  proceed();
}

void Importer::confirmLegend() {
  if (!question_) return;
  if (const auto saved = rememberLegend(legendFolder_, question_->map(), question_->legend()); !saved)
    workspace_->prompts().tell("The legend could not be remembered", saved.error().describe());
  for (Source& source : pending_) {
    if (!lacksLegend(source)) continue;
    source = parseSource(
        source.path, source.file.bytes(),
        source.path == question_->path() ? ReadOptions{.legend = question_->legend()} : options());
  }
  question_.reset();
  proceed();
}

void Importer::cancelLegend() {
  question_.reset();
  std::erase_if(pending_, lacksLegend);
  proceed();
}

void Importer::deliver() {
  std::vector<Source> sources = std::exchange(pending_, {});
  std::size_t boards = 0;
  std::vector<Error> errors;
  for (const Source& source : sources) {
    boards += source.boards.size();
    append(errors, source.errors);
  }
  if (boards == 0) {
    workspace_->tellUnreadable(errors);
  } else if (boards == 1 && sources.size() == 1 && errors.empty()) {
    const std::string name = fileNameOf(sources.front().path);
    const bool pasted = !pathExists(sources.front().path);
    const int id = openAsNew(sources.front().boards.front(), pasted ? "" : name.substr(0, name.rfind('.')));
    if (pasted) workspace_->find(id)->document().markAsOnlyCopy();
  } else {
    workspace_->batch().add(std::move(sources));
    workspace_->show(Page::Batch);
  }
}

// Its text cannot hold all of a level, so it opens as a new one, and a save cannot destroy that text.
int Importer::openAsNew(const BoardLine& board, const std::string& spareName) {
  Level level = board.level;
  if (level.name.empty()) level.name = spareName;
  const int id = workspace_->add(std::move(level)).id();
  Names remarks;
  for (const Problem& remark : board.remarks) remarks.push_back(remark.message);
  const std::vector<Problem> faults = faultsOf(board);
  if (std::ranges::any_of(board.remarks,
                          [](const Problem& remark) { return remark.severity != Severity::Note; })) {
    workspace_->prompts().tell("Not all of it could be read", joined(remarks, "\n\n"));
  } else if (anyError(faults)) {
    workspace_->prompts().notify(faults.front().message);
  } else if (!remarks.empty()) {
    workspace_->prompts().notify(joined(remarks, " "));
  }
  return id;
}

void Importer::openRow(int index) {
  Batch& batch = workspace_->batch();
  if (index < 0 || index >= sizeOf(batch.rows())) return;
  batch.select(index);
  Batch::Row& row = batch.rows()[index];
  if (!row.board) {
    workspace_->prompts().tell("That could not be read",
                               row.report.source + "\n" + row.report.problems.front().message);
  } else if (row.stamp) {
    workspace_->open({row.path});
  } else if (const Tab* tab = workspace_->find(row.tabId)) {
    workspace_->activate(tab);
  } else {
    row.tabId = openAsNew(*row.board, row.title());
  }
}

void Importer::clearBatch() {
  const auto clear = [this] { workspace_->batch().clear(); };
  if (!workspace_->batch().holdsOnlyCopies()) return clear();
  workspace_->prompts().ask({"Clear the boards that you pasted?",
                             "Those that you have not saved or added to a pack are in no file.",
                             {{"Clear them", Question::Weight::Destructive, clear}, {"Cancel"}}});
}

void Importer::askToSaveReport() {
  const auto write = [this](const std::string& path) {
    workspace_->batch().followFiles();
    // Without the mark, Excel takes UTF-8 for something else.
    const auto written = writeFile(path, TextFile{workspace_->batch().csv(), Encoding::Utf8WithMark}.bytes());
    if (!written)
      return workspace_->prompts().tell("The report could not be saved", written.error().describe());
    workspace_->prompts().notify(fmt::format(
        "Saved {} to {}.", counted(sizeOf(workspace_->batch().shown()), "row"), fileNameOf(path)));
  };
  const auto chosen = [this, write](const Names& paths) {
    const std::string path =
        lowerCase(paths.front()).ends_with(".csv") ? paths.front() : paths.front() + ".csv";
    workspace_->exports().confirmReplacing(path, [write, path] { write(path); });
  };
  const std::string folder = workspace_->usualFolder();
  workspace_->prompts().askForFiles(
      {{true, "Save the report", folder, fileNameOf(unusedPath(folder, "report", ".csv")), {".csv"}},
       chosen});
}

}  // namespace parsmith::editor
