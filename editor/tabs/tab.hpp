#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/kind/kind.hpp"
#include "core/model/reshape.hpp"
#include "core/play/replay.hpp"
#include "editor/document/document.hpp"
#include "editor/grading/assisted_play.hpp"
#include "editor/grading/game_grader.hpp"
#include "editor/grading/grader.hpp"
#include "editor/grading/helper_runner.hpp"
#include "editor/grading/repair_runner.hpp"
#include "editor/tools/stroke.hpp"
#include "editor/tools/tracing.hpp"

namespace parsmith::editor {

// One open level and all that the designer is doing with it.
class Tab {
 public:
  Tab(int id, Document document);

  int id() const { return id_; }
  Document& document() { return document_; }
  const Document& document() const { return document_; }
  const Kind& kind() const { return document_.kind(); }
  const Level& level() const { return document_.level(); }
  Area stage() const;

  // Null unless it is a designer's own game, all of whose levels share the tab.
  const GameSource* game() const { return document_.game().get(); }
  bool isBroken() const { return game() != nullptr && game()->isBroken(); }
  // From 1.
  void goToLevel(int id);
  // One undo step. Returns whether it could be made.
  bool editGame(const std::string& name, const GameEdit& edit, bool amend = false);
  // After any change to the game: the level in view stays in view when others come, go or move.
  void followGame();
  GameGrader& gameGrader() { return gameGrader_; }
  // Null unless it is about exactly the game as it is now.
  const GameGrader* gameReport() const { return gameGrader_.isAbout(game()) ? &gameGrader_ : nullptr; }
  void watchChange(const GameGrader::ChangedLevel& changed);
  // The mechanics of the move that is being played or watched.
  Names firing() const;

  // Takes the grader's news, and drops whatever was about an earlier board.
  void update(const Grader& grader, float seconds);
  // Null unless it is about exactly the level as it is now.
  const Report* report() const;
  // To show greyed while the solver is at work: the last verdict, and the last strategies.
  const ReportPtr& lastGraded() const { return lastGraded_; }
  const ReportPtr& lastSurveyed() const { return lastSurveyed_; }
  // The proven par before the edit that led here, if there was one.
  std::optional<int> earlierPar() const { return earlierPar_; }

  // The game, the replay, or the level in its view.
  Scene scene() const;
  // The view and the tool go together: choosing one may change the other.
  const std::string& view() const { return view_; }
  void setView(const std::string& view);
  const std::string& tool() const { return tool_; }
  void pickTool(std::string_view tool);
  // Of the brush's variants, the one in the same place as the last that was picked.
  const Brush& usualVariant(const Brush& brush) const;
  // Picks that or, if it is in hand already, the next.
  void pickVariantOf(const Brush& brush);
  PaintMode paintMode() const { return paintMode_; }
  void setPaintMode(PaintMode paintMode) { paintMode_ = paintMode; }
  Mirrors& mirrors() { return mirrors_; }
  // Those that the tool in hand obeys.
  Mirrors mirrorsInUse() const { return takesPaintMode(kind().schema(), tool_) ? mirrors_ : Mirrors(); }
  // Where the last stroke ended.
  std::optional<Point> lastCell() const { return lastCell_; }
  const std::optional<Area>& selection() const { return stroke_ ? stroke_->preview().selection : selection_; }
  void select(std::optional<Area> area) { selection_ = area; }

  // A drag on the board. Nothing is committed until it ends.
  void begin(StrokePtr stroke, bool followsWithoutButton = false);
  const Stroke* stroke() const { return stroke_.get(); }
  bool isFloating() const { return stroke_ && floating_; }
  void moveStroke(Vec pointer, bool leap = false);
  void endStroke();
  void cancelStroke();
  // Before any other command. A paste is put down where it shows, and a drag is dropped.
  void settleStroke();
  // Putting it down would change the level.
  bool holdsPaste() const { return isFloating() && document_.hasDraft(); }

  // An item that is written wrongly has no image.
  bool canTransform(Symmetry symmetry) const;
  // Whether `transform` is for a paste or a selection, and not for the whole board.
  bool transformsPart() const;
  // These two return why not, or empty. A paste goes on floating.
  std::string transform(Symmetry symmetry);
  std::string nudge(Direction way);
  // Each is one undo step.

  void edit(const std::string& name, Level level);

  void resize(int width, int height);
  void setField(const FieldSpec& field, Value value);
  void setRequired(const std::string& mechanic, bool required);
  // That cluster of the report in hand.
  void markNotIntended(std::size_t cluster);
  void unmarkStrategy(int mark);
  // Requires just these, and keeps the game that has been won as the intended solution.
  void requireAsShown(const Names& mechanics);
  void rename(const std::string& name, bool stillTyping);
  void setTeaching(const std::string& text);
  // The selection or, without one, the whole board.
  Clip copy() const;
  void deleteSelection();
  void clearBoard();

  HelperRunner& helpers() { return helpers_; }
  RepairRunner& repairs() { return repairs_; }
  std::optional<Tracing>& tracing() { return tracing_; }
  void startHelper(Scheduler& scheduler, const Helper& helper);
  // Applies what a helper has come up with, as one undo step. Returns what it had to say.
  std::optional<std::string> finishHelper();

  // In play mode these work on the game.
  bool canUndo() const { return play_ ? play_->canUndo() : holdsPaste() || document_.file().canUndo(); }
  bool canRedo() const { return play_ ? play_->canRedo() : document_.file().canRedo(); }
  void undo();
  void redo();

  Replay* replay() { return replay_ ? &*replay_ : nullptr; }
  Replay& watch(std::string title, const Solution& solution, std::vector<Shape> backdrop = {});
  // It must be of the level as it is.
  Replay& watch(Replay replay);
  void watchBypass(const IntentRow& row);
  // The designer's own, or else the cheapest in hand that uses all that is required. It may be null.
  const Solution* intended() const;
  // Shapes to show on the board in the next frame only, for what the pointer is over.
  struct Glance {
    std::vector<Shape> shapes;
    // They include a strategy's room.
    bool shaded = false;
    // To show in place of the level.
    std::optional<Level> level;
  };
  void glanceAt(Glance glance) { nextGlance_ = std::move(glance); }
  const Glance& glance() const { return glance_; }
  // Marks on the board for the warning that was clicked.
  const std::vector<Box>& spots() const { return spots_; }
  void show(const Problem& problem);
  void backToEditing();

  AssistedPlay* play() { return play_ ? &*play_ : nullptr; }
  bool canPlay() const { return !isBroken() && !anyError(kind().validate(document_.committed())); }
  void startPlaying(Scheduler& scheduler, Limits limits);

 private:
  void notePar();
  std::string transformPart(Symmetry symmetry);
  void undoOrRedo(void (FileDocument::*move)());

  int id_;
  Document document_;
  // What the replay, the game and the spots belong to.
  Level shownPuzzle_;
  ReportPtr lastGraded_;
  ReportPtr lastSurveyed_;
  ReportPtr lastCommitted_;
  std::optional<int> earlierPar_;

  std::string view_;
  std::string tool_;
  PaintMode paintMode_ = PaintMode::Brush;
  // By the name of a brush's first variant, so that all that come in colours keep to one colour.
  std::map<std::string, std::size_t> variants_;
  Mirrors mirrors_;
  std::optional<Point> lastCell_;
  std::optional<Area> selection_;
  StrokePtr stroke_;
  bool floating_ = false;
  std::optional<Replay> replay_;
  std::vector<Box> spots_;
  Glance glance_;
  Glance nextGlance_;
  // A game that the designer won, and the puzzle that it was on.
  std::optional<std::pair<Level, Solution>> shown_;
  std::optional<AssistedPlay> play_;
  HelperRunner helpers_;
  RepairRunner repairs_;
  std::optional<Tracing> tracing_;
  // The version whose levels the document's number goes by.
  GameSourcePtr shownGame_;
  GameGrader gameGrader_;
  // The replay is of the level under earlier rules.
  bool replayIsOld_ = false;
};

}  // namespace parsmith::editor
