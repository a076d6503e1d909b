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

// A new form is shown once, since the reader has had to assume the most about it.
bool needsReading(const Source& source) {
  return source.reading &&
         (source.reading->doubt || (source.reading->taken.form != kGridForm && !source.recalled));
}

}  // namespace

void Importer::enqueue(std::vector<FileVersion> files, bool ask) {
  for (FileVersion& file : files) pending_.push_back({std::move(file), ask});
  if (!pending_.empty() && !question_ && !reading_ && !waiting_) proceed();
}

void Importer::paste(const std::string& text) {
  if (text.size() > kLargestFile) {
    services_->prompts.tell("That could not be pasted",
                            fmt::format("It is over {} MiB.", kLargestFile / kMebibyte));
    return;
  }
  Source source = services_->files.reader().parse(fmt::format("Paste {}", pastes_ + 1), text, options());
  if (source.boards.empty() && !source.map && !source.language &&
      (source.errors.empty() || source.errors.front().line == 0) && text.size() < kLongestLine) {
    services_->prompts.notify("There is no board on the clipboard.");
    return;
  }
  ++pastes_;
  if (source.language) {
    tabs_->add(Document(source.contents().game)).document().file().markAsOnlyCopy();
    return;
  }
  source.format.reset();  // It is in no file, whatever its text looks like.
  std::vector<FileVersion> pasted;
  pasted.push_back({.source = std::move(source)});
  take(std::move(pasted));
}

void Importer::askToOpenAs() {
  const auto chosen = [this](const Names& paths) {
    const auto read = [paths, options = options()](const FileReader& reader) {
      std::vector<FileVersion> files;
      for (const std::string& path : paths) files.push_back(readVersion(reader, path, options));
      return files;
    };
    services_->files.load(read, [this](std::vector<FileVersion> files) { enqueue(std::move(files), true); });
  };
  services_->prompts.askForFiles({{.title = "Open a text, a sheet or a Tiled map",
                                   .folder = tabs_->usualFolder(),
                                   .endings = {".txt", ".csv", ".tsv", ".md", ".json", ".tmj", ".tmx"}},
                                  chosen});
}

void Importer::readAgain() {
  if (!last_) return;
  std::vector<FileVersion> files;
  files.push_back({.source = services_->files.reader().parse(last_->first, last_->second, options())});
  enqueue(std::move(files), true);
}

std::vector<Importer::Pending>::iterator Importer::firstOpen() {
  return std::ranges::find_if(pending_, [](const Pending& pending) {
    const Source& source = pending.file.source;
    const bool askable =
        source.map ? !source.map->usedTiles().empty() : !source.isEditable() && !source.file.text.empty();
    return !pending.settled && ((pending.ask && askable) || source.lacksLegend || needsReading(source));
  });
}

void Importer::proceed() {
  const auto open = firstOpen();
  if (open == pending_.end()) return deliver();
  if (open->file.source.map) return askForLegend(open->file.source);
  reading_.emplace(services_->files.reader(), open->file.source);
  // Pastes have nothing in common but their shape, so a whim about one is not for the next.
  reading_->remember = !reading_->isPasted() || needsReading(open->file.source) || open->file.source.recalled;
}

// The question reads the pictures of the map's tilesets.
void Importer::askForLegend(const Source& source) {
  if (!source.map) return;
  const auto prepare = [path = source.path, map = *source.map,
                        folder = legendFolder_](const FileReader& reader) {
    return LegendQuestion(path, map, recallLegend(folder, map, reader.kinds()).legend, reader.kinds());
  };
  waiting_ = true;
  services_->files.load(prepare, [this](LegendQuestion question) {
    waiting_ = false;
    question_ = std::move(question);
  });
}

void Importer::reread(Source& source, const ReadOptions& options) const {
  source = services_->files.reader().parse(source.path, source.file.bytes(), options);
}

void Importer::useKind(const KindPtr& kind) {
  if (question_ && question_->legend().kind->id() == kind->id()) question_->chooseKind(*kind);
  if (reading_) reading_->useReader(services_->files.reader());
  for (Pending& pending : pending_) {
    for (BoardLine& board : pending.file.source.boards) {
      if (board.level.kind->id() == kind->id()) board.level.kind = kind;
    }
  }
}

// What has just been remembered may answer for the files that are still waiting.
void Importer::moveOn() {
  question_.reset();
  reading_.reset();
  for (Pending& pending : pending_) {
    Source& source = pending.file.source;
    if (!pending.settled && (source.lacksLegend || needsReading(source))) reread(source, options());
  }
  proceed();
}

void Importer::confirmReading() {
  if (!reading_) return;
  Pending& pending = *firstOpen();
  if (reading_->remember && !reading_->shape().empty()) {
    const auto saved = rememberReading(
        readingFileFor(legendFolder_, pending.file.source.path, reading_->shape()), reading_->chosen());
    if (!saved) services_->prompts.tell("The reading could not be remembered", saved.error().describe());
  }
  pending.file.source = reading_->source();
  pending.settled = true;
  moveOn();
}

void Importer::cancelReading() {
  if (!reading_) return;
  const auto open = firstOpen();
  const Source& source = open->file.source;
  open->settled = true;
  if (open->ask || source.boards.empty() || !(source.reading && source.reading->doubt)) pending_.erase(open);
  moveOn();
}

void Importer::confirmLegend() {
  if (!question_) return;
  if (const auto saved =
          rememberLegend(legendFolder_, question_->map(), question_->legend(), services_->kinds());
      !saved)
    services_->prompts.tell("The legend could not be remembered", saved.error().describe());
  Pending& pending = *firstOpen();
  reread(pending.file.source, {.legend = question_->legend()});
  pending.settled = true;
  moveOn();
}

void Importer::cancelLegend() {
  if (!question_) return;
  pending_.erase(firstOpen());
  std::erase_if(pending_,
                [](const Pending& pending) { return !pending.settled && pending.file.source.lacksLegend; });
  moveOn();
}

void Importer::deliver() {
  std::vector<FileVersion> sources;
  for (Pending& pending : std::exchange(pending_, {})) sources.push_back(std::move(pending.file));
  const auto imported = std::ranges::find_if(
      sources, [](const FileVersion& file) { return file.source.reading || file.source.map; });
  if (imported != sources.end()) last_ = {imported->source.path, imported->source.file.bytes()};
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
    services_->prompts.notify(joined(remarks, " ") + " To change that, use File > Read Again As.");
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
