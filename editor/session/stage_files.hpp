#pragma once

#include <string>

#include "editor/generate/generator_session.hpp"
#include "editor/tabs/tabs.hpp"

namespace parsmith::editor {

// Opens and saves the generator's stages.
class StageFiles {
 public:
  StageFiles(Services& services, Tabs& tabs, GeneratorSession& generator)
      : services_(&services), tabs_(&tabs), generator_(&generator) {}

  void askToOpen();
  void askToSave();
  // These ask first, if edits would be lost.
  void open(const std::string& path);
  void reset();

 private:
  void take(const std::string& path, const Result<StageList>& list);
  void unlessUnsaved(const std::function<void()>& replace);

  Services* services_;
  Tabs* tabs_;
  GeneratorSession* generator_;
};

}  // namespace parsmith::editor
