#include "editor/batch/importer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/new_files.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {
namespace {

bool lacksLegend(const FileVersion& file) {
  const Source& source = file.source;
  return source.map && source.boards.empty() && !source.map->usedTiles().empty();
}

}  // namespace

void Importer::take(std::vector<FileVersion> sources) {
  std::ranges::move(sources, std::back_inserter(pending_));
  if (!pending_.empty() && !question_ && !waiting_) proceed();
}

void Importer::paste(const std::string& text) {
  if (text.size() > kLargestFile) {
    services_->prompts.tell("That could not be pasted",
                            fmt::format("It is over {} MiB.", kLargestFile / kMebibyte));
    return;
  }
  Source source = services_->files.reader().parse(fmt::format("Paste {}", pastes_ + 1), text, options());
  if (source.boards.empty() && !source.map && (source.errors.empty() || source.errors.front().line == 0) &&
      text.size() < kLongestLine) {
    services_->prompts.notify("There is no board on the clipboard.");
    return;
  }
  ++pastes_;
  source.format.reset();  // It is in no file, whatever its text looks like.
  std::vector<FileVersion> pasted;
  pasted.push_back({.source = std::move(source)});
  take(std::move(pasted));
}

void Importer::askToChangeLegend() {
  const auto chosen = [this](const Names& paths) {
    const auto read = [paths](const FileReader& reader) {
      std::vector<FileVersion> files;
      for (const std::string& path : paths) files.push_back(readVersion(reader, path));
      return files;
    };
    services_->files.load(read, [this](std::vector<FileVersion> files) { take(std::move(files)); });
  };
  services_->prompts.askForFiles(
      {{.title = "Open a Tiled map", .folder = tabs_->usualFolder(), .endings = {".tmj", ".tmx"}}, chosen});
}

void Importer::proceed() {
  Kinds candidates;
  for (const FileVersion& file : pending_) {
    for (const KindPtr& kind : file.source.candidates) addOnce(candidates, kind);
  }
  if (!candidates.empty()) {
    askForKind(candidates);
  } else if (const auto map = std::ranges::find_if(pending_, lacksLegend); map != pending_.end()) {
    // The question reads the map's tilesets and their pictures.
    const auto prepare = [source = map->source, folder = legendFolder_](const FileReader& reader) {
      return LegendQuestion(source.path, *source.map, recallLegend(folder, *source.map, reader.kinds()),
                            reader.kinds());
    };
    waiting_ = true;
    services_->files.load(prepare, [this](LegendQuestion question) {
      waiting_ = false;
      question_ = std::move(question);
    });
  } else {
    deliver();
  }
}

void Importer::askForKind(const Kinds& candidates) {
  const Source& source = std::ranges::find_if(pending_, [](const FileVersion& each) {
                           return !each.source.candidates.empty();
                         })->source;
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
  waiting_ = true;
  services_->prompts.ask(std::move(question));
}

void Importer::reread(Source& source, const ReadOptions& options) const {
  source = services_->files.reader().parse(source.path, source.file.bytes(), options);
}

void Importer::useKind(const KindPtr& kind) {
  if (question_ && question_->legend().kind->id() == kind->id()) question_->chooseKind(*kind);
  for (FileVersion& file : pending_) {
    for (BoardLine& board : file.source.boards) {
      if (board.level.kind->id() == kind->id()) board.level.kind = kind;
    }
  }
}

void Importer::rereadUnclear(const KindPtr& fallback) {
  waiting_ = false;
  if (fallback == nullptr && pending_.size() == 1 && pending_.front().source.boards.empty()) pending_.clear();
  for (auto& [stamp, bytes, source] : pending_) {
    if (fallback != nullptr && !source.candidates.empty())
      reread(source, {.fallback = services_->kinds().find(fallback->id())});
    source.candidates.clear();
  }
  proceed();
}

void Importer::confirmLegend() {
  if (!question_) return;
  if (const auto saved =
          rememberLegend(legendFolder_, question_->map(), question_->legend(), services_->kinds());
      !saved)
    services_->prompts.tell("The legend could not be remembered", saved.error().describe());
  for (FileVersion& file : pending_) {
    if (!lacksLegend(file)) continue;
    reread(file.source,
           file.source.path == question_->path() ? ReadOptions{.legend = question_->legend()} : options());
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
  std::vector<FileVersion> sources = std::exchange(pending_, {});
  std::size_t boards = 0;
  std::vector<Error> errors;
  for (const auto& [stamp, bytes, source] : sources) {
    boards += source.boards.size();
    append(errors, source.errors);
  }
  if (boards == 0) {
    services_->prompts.tellUnreadable(errors);
  } else if (boards == 1 && sources.size() == 1 && errors.empty()) {
    const std::string name = fileNameOf(sources.front().source.path);
    const bool pasted = !pathExists(sources.front().source.path);
    const int id =
        openAsNew(sources.front().source.boards.front(), pasted ? "" : name.substr(0, name.rfind('.')));
    if (pasted) tabs_->find(id)->document().file().markAsOnlyCopy();
  } else {
    batch_->add(std::move(sources));
    tabs_->show(Page::Batch);
  }
}

// Its text cannot hold all of a level, so it opens as a new one, and a save cannot destroy that text.
int Importer::openAsNew(const BoardLine& board, const std::string& spareName) {
  Level level = board.level;
  if (level.name.empty()) level.name = spareName;
  const int id = tabs_->add(std::move(level)).id();
  Names remarks;
  for (const Problem& remark : board.remarks) remarks.push_back(remark.message);
  const std::vector<Problem> faults = faultsOf(board);
  if (std::ranges::any_of(board.remarks,
                          [](const Problem& remark) { return remark.severity != Severity::Note; })) {
    services_->prompts.tell("Not all of it could be read", joined(remarks, "\n\n"));
  } else if (anyError(faults)) {
    services_->prompts.notify(faults.front().message);
  } else if (!remarks.empty()) {
    services_->prompts.notify(joined(remarks, " "));
  }
  return id;
}

void Importer::openRow(int index) {
  Batch& batch = *batch_;
  if (index < 0 || index >= sizeOf(batch.rows())) return;
  batch.select(index);
  Batch::Row& row = batch.rows()[index];
  if (!row.board) {
    services_->prompts.tell("That could not be read",
                            row.report.source + "\n" + row.report.problems.front().message);
  } else if (row.watched) {
    tabs_->open(row.ref);
  } else if (const Tab* tab = tabs_->find(row.tabId)) {
    tabs_->activate(tab);
  } else {
    row.tabId = openAsNew(*row.board, row.title());
  }
}

void Importer::clearBatch() {
  const auto clear = [this] { batch_->clear(); };
  if (!batch_->holdsOnlyCopies()) return clear();
  services_->prompts.ask({"Clear the boards that you pasted?",
                          "Those that you have not saved or added to a pack are in no file.",
                          {{"Clear them", Question::Weight::Destructive, clear}, {"Cancel"}}});
}

void Importer::askToSaveReport() {
  const auto write = [this](const std::string& path) {
    // Without the mark, Excel takes UTF-8 for something else.
    const auto written = writeFile(path, TextFile{batch_->csv(), Encoding::Utf8WithMark}.bytes());
    if (!written) return services_->prompts.tell("The report could not be saved", written.error().describe());
    services_->prompts.notify(
        fmt::format("Saved {} to {}.", counted(sizeOf(batch_->shown()), "row"), fileNameOf(path)));
  };
  const auto chosen = [this, write](const Names& paths) {
    const std::string path =
        lowerCase(paths.front()).ends_with(".csv") ? paths.front() : paths.front() + ".csv";
    services_->prompts.confirmReplacing(path, [write, path] { write(path); });
  };
  const std::string folder = tabs_->usualFolder();
  services_->prompts.askForFiles(
      {{true, "Save the report", folder, fileNameOf(unusedPath(folder, "report", ".csv")), {".csv"}},
       chosen});
}

}  // namespace parsmith::editor
