#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/source.hpp"
#include "editor/batch/batch.hpp"
#include "editor/batch/legend_question.hpp"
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

  void take(std::vector<FileVersion> sources);
  void paste(const std::string& text);
  // Asks for a map, and then about its legend even if one is remembered.
  void askToChangeLegend();

  // What it has not yet brought in, of the kind with that id, has these rules from now on.
  void useKind(const KindPtr& kind);

  // Null if there is none.
  LegendQuestion* legendQuestion() { return question_ ? &*question_ : nullptr; }
  void confirmLegend();
  // Leaves out the maps that still lack one.
  void cancelLegend();

  void openRow(int index);
  void askToSaveReport();
  // It asks first, if that would lose pasted boards.
  void clearBatch();

 private:
  void proceed();
  void askForKind(const Kinds& candidates);
  void reread(Source& source, const ReadOptions& options) const;
  void rereadUnclear(const KindPtr& fallback);
  void deliver();
  int openAsNew(const BoardLine& board, const std::string& spareName);

  Services* services_;
  Tabs* tabs_;
  Batch* batch_;
  std::string legendFolder_ = usualLegendFolder();
  std::vector<FileVersion> pending_;
  std::optional<LegendQuestion> question_;
  // For the answer about a kind, or for a map's pictures.
  bool waiting_ = false;
  int pastes_ = 0;
};

}  // namespace parsmith::editor
