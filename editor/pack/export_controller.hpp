#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/export/pack_export.hpp"
#include "core/export/picture.hpp"
#include "core/jobs/job.hpp"
#include "core/platform/files.hpp"
#include "editor/pack/pack_controller.hpp"
#include "editor/tabs/saver.hpp"
#include "editor/tabs/tab.hpp"

namespace parsmith::editor {

// Every file that is written for use outside Parsmith, with its questions and messages.
class ExportController {
 public:
  struct Progress {
    int done = 0;
    int total = 0;
  };

  ExportController(Services& services, Tabs& tabs, Saver& saver, PackController& packs)
      : services_(&services), tabs_(&tabs), saver_(&saver), packs_(&packs) {}

  // Call it every frame. It never waits.
  void update();

  // One view of the level, as its kind's foreign file.
  void askForForeignFile(Tab& tab, const Choice& view);
  // Of the view in front, or of all layers.
  void askForPicture(Tab& tab, PictureFormat format);
  void askForPlayersView(Tab& tab) { offerPicture(tab, "picture", {PictureFormat::Png, kPlayersView}); }
  void askForNet(Tab& tab, const Choice& view);

  // Proves the open pack in the background, and writes it for a game.
  void askToExportPack();
  // Nothing unless that is under way.
  std::optional<Progress> progress() const;
  void cancel();

 private:
  struct Request {
    std::string packPath;
    std::string path;
    // Of the file as it was when the designer agreed to write it.
    FileStamp stamp{};
    Limits limits;
  };
  struct News {
    int done = 0;
    std::optional<PackExport> result;
  };

  // Asks where the bytes should go. `what` is for messages: "drawing".
  void askToWrite(const Tab& tab, const std::string& what, const std::string& suffix,
                  const Result<std::string>& bytes);
  void offerPicture(Tab& tab, const std::string& what, const PictureRequest& request);
  bool written(const std::string& path, const std::string& bytes, const std::string& what);
  void askForGameFile();
  bool isOpen(const std::string& packPath) const;
  void start(const Request& request);
  void finish(const PackExport& result);
  void refuse(const PackExport& result);

  Services* services_;
  Tabs* tabs_;
  Saver* saver_;
  PackController* packs_;
  Request request_;
  Progress progress_;
  Job<News> job_;
};

}  // namespace parsmith::editor
