#pragma once

#include <optional>
#include <string>

#include "core/playtest/page.hpp"
#include "editor/pack/export_controller.hpp"

namespace parsmith::editor {

// Writes the page for a playtest, with its questions and messages.
class Sender {
 public:
  Sender(Services& services, Saver& saver, PackController& packs)
      : services_(&services), saver_(&saver), packs_(&packs) {}

  // Call it every frame. It never waits.
  void update();
  // Of a pack's, a game's or a level's file.
  void askToSend(const std::string& path);
  // Nothing unless it is under way.
  std::optional<ExportController::Progress> progress() const;
  void cancel() { job_ = {}; }

 private:
  struct News {
    ExportController::Progress progress;
    std::optional<PlaytestPage> page;
  };

  void askForPage(const std::string& path);
  void start(const std::string& path, const std::string& out);
  void finish(const PlaytestPage& page);

  Services* services_;
  Saver* saver_;
  PackController* packs_;
  std::string out_;
  // Of that file, as it was when the designer agreed to write it.
  FileStamp stamp_{};
  ExportController::Progress progress_;
  Job<News> job_;
};

}  // namespace parsmith::editor
