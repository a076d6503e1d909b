#pragma once

#include <functional>
#include <vector>

#include "editor/pack/export_controller.hpp"
#include "editor/pack/pack_additions.hpp"
#include "editor/pack/playthrough.hpp"
#include "editor/session/clipboard.hpp"
#include "editor/session/opener.hpp"
#include "editor/session/recovery.hpp"

namespace parsmith::editor {

// The whole editor without its window. It owns the parts, gives each the others that it needs, and runs them
// once a frame. No part knows of it.
class Workspace {
 public:
  explicit Workspace(FileReader reader, Preferences preferences = {}, std::function<void()> wake = {},
                     Limits limits = {});

  // Call it every frame. It never waits.
  void update(float seconds);
  // Open levels take on the rules that this catalog has for their kind, and lose what was proven under
  // others. Those of a kind that it lacks stay as they are.
  void useKinds(const Catalog& kinds);
  // Its page. With a designer's own game in front, it is set to make levels for that.
  void showGenerator();
  void generateFor(const Tab& tab);
  // The generator's chosen levels go to the end of the game that they were made for.
  void addGeneratedToGame();
  void quit();
  bool hasQuit() const { return quit_; }

  const Catalog& kinds() const { return services_.kinds(); }
  const std::vector<Level>& samples() const { return samples_; }
  Preferences& preferences() { return services_.preferences; }
  Prompts& prompts() { return services_.prompts; }
  Scheduler& scheduler() { return services_.scheduler; }
  FileMonitor& files() { return services_.files; }
  Tabs& tabs() { return tabs_; }
  LiveGrading& grading() { return grading_; }
  Saver& saver() { return saver_; }
  GeneratorSession& generator() { return generator_; }
  StageFiles& stageFiles() { return stageFiles_; }
  Batch& batch() { return batch_; }
  Importer& importer() { return importer_; }
  PackController& packs() { return packs_; }
  PackAdditions& additions() { return additions_; }
  Playthrough& playthrough() { return playthrough_; }
  ExportController& exports() { return exports_; }
  Playtests& playtests() { return playtests_; }
  Opener& opener() { return opener_; }
  Clipboard& clipboard() { return clipboard_; }
  Recovery& recovery() { return recovery_; }

 private:
  // Each part uses only those before it. The scheduler is thus the last to go, and waits for their jobs.
  Services services_;
  std::vector<Level> samples_;
  Tabs tabs_{services_};
  LiveGrading grading_{services_};
  GeneratorSession generator_{kinds()};
  Batch batch_{services_};
  Saver saver_;
  Importer importer_{services_, tabs_, batch_};
  PackController packs_{services_, tabs_};
  PackAdditions additions_{services_, tabs_, saver_, packs_};
  Playthrough playthrough_{services_, tabs_, saver_, grading_, packs_};
  ExportController exports_{services_, tabs_, saver_, packs_};
  Playtests playtests_{services_, tabs_, saver_, packs_};
  StageFiles stageFiles_{services_, tabs_, generator_};
  Opener opener_{services_, tabs_, importer_, packs_, playtests_, stageFiles_};
  Clipboard clipboard_{services_, importer_, playtests_};
  Recovery recovery_{services_, tabs_, generator_, batch_, samples_};
  bool quit_ = false;
};

}  // namespace parsmith::editor
