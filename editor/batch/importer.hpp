#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/remembered.hpp"
#include "core/formats/source.hpp"
#include "editor/batch/batch.hpp"
#include "editor/batch/legend_question.hpp"
#include "editor/batch/reading_question.hpp"
#include "editor/tabs/tabs.hpp"

namespace parsmith::editor {

// Brings in boards that are not level files: asks what their text or map leaves open, and then opens one as a
// new level, or many in the batch.
class Importer {
 public:
  Importer(Services& services, Tabs& tabs, Batch& batch)
      : services_(&services), tabs_(&tabs), batch_(&batch) {}

  ReadOptions options() const { return {.legendFolder = legendFolder_}; }
  void setLegendFolder(std::string folder) { legendFolder_ = std::move(folder); }

  void take(std::vector<FileVersion> sources) { enqueue(std::move(sources), false); }
  void paste(const std::string& text);
  // Asks for a file, and then how to read it, even if that is plain or remembered.
  void askToOpenAs();
  // The same for the last text or map that was brought in.
  bool canReadAgain() const { return last_.has_value(); }
  void readAgain();
  // What it has not yet brought in, of the kind with that id, has these rules from now on.
  void useKind(const KindPtr& kind);

  // Null if there is none.
  LegendQuestion* legendQuestion() { return question_ ? &*question_ : nullptr; }
  void confirmLegend();
  // Leaves out the maps that still lack one.
  void cancelLegend();

  // Null if there is none.
  ReadingQuestion* readingQuestion() { return reading_ ? &*reading_ : nullptr; }
  void confirmReading();
  // Leaves out what is in doubt or, if nothing is, the whole text.
  void cancelReading();

  void openRow(int index);
  void askToSaveReport();
  // It asks first, if that would lose pasted boards.
  void clearBatch();

 private:
  struct Pending {
    FileVersion file;
    // The designer wants to be asked, or has been.
    bool ask = false;
    bool settled = false;
  };

  void enqueue(std::vector<FileVersion> files, bool ask);
  void proceed();
  void askForLegend(const Source& source);
  void reread(Source& source, const ReadOptions& options) const;
  // The file that a question is about, or would be next.
  std::vector<Pending>::iterator firstOpen();
  void moveOn();
  void deliver();
  int openAsNew(const BoardLine& board, const std::string& spareName);

  Services* services_;
  Tabs* tabs_;
  Batch* batch_;
  std::string legendFolder_ = usualLegendFolder();
  std::vector<Pending> pending_;
  std::optional<LegendQuestion> question_;
  std::optional<ReadingQuestion> reading_;
  // Its path and bytes.
  std::optional<std::pair<std::string, std::string>> last_;
  // For a map's pictures.
  bool waiting_ = false;
  int pastes_ = 0;
};

}  // namespace parsmith::editor
