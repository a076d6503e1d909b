#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/source.hpp"
#include "editor/batch/legend_question.hpp"

namespace parsmith::editor {

class Workspace;

// Brings in boards that are not level files: asks what their text or map leaves open, and then opens one as a
// new level, or many in the batch.
class Importer {
 public:
  explicit Importer(Workspace& workspace) : workspace_(&workspace) {}

  ReadOptions options() const { return {.legendFolder = legendFolder_}; }
  void setLegendFolder(std::string folder) { legendFolder_ = std::move(folder); }

  void take(std::vector<Source> sources);
  void paste(const std::string& text);
  // Asks for a map, and then about its legend even if one is remembered.
  void askToChangeLegend();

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
  void rereadUnclear(const KindPtr& fallback);
  void deliver();
  int openAsNew(const BoardLine& board, const std::string& spareName);

  Workspace* workspace_;
  std::string legendFolder_ = usualLegendFolder();
  std::vector<Source> pending_;
  std::optional<LegendQuestion> question_;
  bool askingForKind_ = false;
  int pastes_ = 0;
};

}  // namespace parsmith::editor
