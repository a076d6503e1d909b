#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/generate/models.hpp"
#include "core/analysis/generate/result.hpp"
#include "core/analysis/generate/stages.hpp"
#include "core/jobs/job.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/game_source.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {

// The generator's dials, its run, and the levels that it has made.
class GeneratorSession {
 public:
  enum class Target : std::uint8_t { Stages, Ramp, Stars, Between };
  struct Settings {
    KindPtr kind;
    std::string seed = "acorn-1";
    int count = 12;
    Target target = Target::Ramp;
    int stars = 3;
    // For a ramp too.
    Window window;
    Recipe recipe;
    int attempts = 0;
    // Set it with `setMeasure`.
    std::string measure;
  };
  struct GeneratedLevel {
    AcceptedLevel accepted;
    Level level;
    std::string report;
    // That of its request.
    std::string measure;
    // It stays when the next batch comes.
    bool kept = false;
    bool inPack = false;

    const Scene& thumbnail() const;
    mutable std::optional<Scene> picture;
  };

  explicit GeneratorSession(const Catalog& kinds);

  Settings& settings() { return settings_; }
  // The other settings go back to what is usual for it. Stages that were edited come back with their kind.
  void chooseKind(const Kind& kind);
  // The same for a designer's own game, whose levels are first graded in the background. For another version
  // of the game in hand, the settings stay. Returns the kept levels of any that it replaces.
  std::vector<Level> chooseGame(Scheduler& scheduler, int tabId, const GameSourcePtr& game);
  // The game that was last chosen, which may be null, and the tab that it is in.
  const GameSourcePtr& game() const { return game_; }
  int gameTab() const { return gameTab_; }
  bool isOnGame() const { return game_ && settings_.kind == game_->levels().front().kind; }
  bool isPreparing() const { return isOnGame() && models_.running(); }
  void nextSeed();
  // The ranges move to the same part of the new measure's usual ramp.
  void setMeasure(const std::string& measure);

  // For the count as it is.
  std::vector<Stage> stages() const {
    return withCount(designs_.at(settings_.kind->id()).stages, settings_.count);
  }
  // The count follows them.
  void setStages(std::vector<Stage> stages);
  void resetStages();
  StageList stageList() const { return {settings_.kind->id(), settings_.measure, stages()}; }
  // They are for the kind in hand, and are in that file.
  void takeStages(const StageList& list, const std::string& path);
  // Empty if they have no file.
  const std::string& stagesPath() const { return designs_.at(settings_.kind->id()).path; }
  bool hasUnsavedStages() const { return designs_.at(settings_.kind->id()).isEdited; }
  bool anyUnsavedStages() const;
  // The one whose settings are shown, and the list of its mechanics that is being added to.
  struct Focus {
    int stage = 0;
    Names Stage::* list = nullptr;
  };
  Focus& focus() { return focus_; }

  GenerationRequest request() const;

  // The order must have no fault. Asked for the very same batch again, it takes the next seed.
  void start(Scheduler& scheduler);
  // What has been made so far stays.
  void cancel() { job_.stop(); }
  void update();
  bool running() const { return job_.running(); }
  // Of the last run, or null.
  const GenerationResult* generation() const { return generation_.get(); }

  // Those that were kept, and then the last run's, easiest first.
  std::vector<GeneratedLevel>& levels() { return levels_; }
  const std::vector<GeneratedLevel>& levels() const { return levels_; }
  // What "Add to pack" takes: the kept ones or, with none kept, all that are on target.
  std::vector<GeneratedLevel*> chosen();
  bool anyKept() const;
  // Drops all that was proven of levels of the kind with that id. Returns those that were kept, with no par.
  std::vector<Level> useKind(const KindPtr& kind);

 private:
  // One kind's stages.
  struct Design : StageList {
    std::string path;
    bool isEdited = false;
  };

  Design usualDesign() const;
  std::vector<Level> dropLevelsOf(const std::string& kindId);

  Settings settings_;
  std::map<std::string, Design> designs_;
  Focus focus_;
  std::shared_ptr<const GenerationResult> generation_;
  std::vector<GeneratedLevel> levels_;
  // How many of them are from earlier runs.
  std::size_t earlier_ = 0;
  Job<std::shared_ptr<const GenerationResult>> job_;
  GameSourcePtr game_;
  int gameTab_ = 0;
  Job<Models> models_;
  bool takesRamp_ = false;
};

}  // namespace parsmith::editor
