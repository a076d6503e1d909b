#pragma once

#include <functional>
#include <utility>

#include "editor/document/file_monitor.hpp"
#include "editor/document/preferences.hpp"
#include "editor/document/prompts.hpp"

namespace parsmith::editor {

// What every part of the editor may use. None of it knows of those parts.
struct Services {
  Services(FileReader reader, Preferences saved, Limits usual, std::function<void()> wake)
      : preferences(std::move(saved)),
        limits(usual),
        scheduler({.wake = std::move(wake)}),
        files(scheduler, std::move(reader)) {}

  const Catalog& kinds() const { return files.reader().kinds(); }

  Preferences preferences;
  // For one level, until the designer asks to try longer.
  Limits limits;
  Scheduler scheduler;
  FileMonitor files;
  Prompts prompts;
};

}  // namespace parsmith::editor
