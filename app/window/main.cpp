#include <GLFW/glfw3.h>
#include <imgui.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "app/window/input_queue.hpp"
#include "app/window/window.hpp"
#include "core/kinds/built_in/built_in.hpp"
#include "core/platform/console.hpp"
#include "core/platform/system.hpp"
#include "editor/ui/main_view.hpp"

namespace parsmith::app {
namespace {

constexpr const char* kUsage =
    "Usage: parsmith [FILES]\n\nOpens the level editor. To check levels without a window, use "
    "parsmith-cli.\n";

// Decides when to draw: while something moves, for a few frames after that, and otherwise never.
class Pace {
 public:
  void waitForNextFrame(bool inputPending, std::optional<double> wakeIn) {
    if (inputPending) {
      glfwPollEvents();
    } else if (!settled()) {
      // Not every driver waits for the screen's refresh.
      glfwWaitEventsTimeout(std::max(0.0, lastFrame_ + 1.0 / 60 - now()));
    } else if (wakeIn) {
      glfwWaitEventsTimeout(*wakeIn);
    } else {
      glfwWaitEvents();
    }
    framesLeft_ = std::max(0, framesLeft_ - 1);
    lastFrame_ = now();
  }
  // ImGui takes a few frames to size a new popup, and a command's effect shows in the next.
  void stayAwake() { framesLeft_ = 3; }
  bool settled() const { return framesLeft_ == 0; }

 private:
  int framesLeft_ = 3;
  double lastFrame_ = 0;
};

// Real-window tests read this file to find what to click.
void writeProbe(const std::string& path, const std::string& marks) {
  std::ofstream(path + ".new", std::ios::binary) << marks;
  std::error_code ignored;
  std::filesystem::rename(path + ".new", path, ignored);
}

void savePreferences(const editor::Preferences& preferences, editor::Preferences& saved) {
  if (preferences == saved) return;
  saved = preferences;
  if (const auto done = saved.save(settingsFolder()); !done) printLineOf(stderr, done.error().describe());
}

void drawUntilQuit(Window& window, editor::Workspace& workspace, std::atomic<bool>& jobNews) {
  InputQueue input(window.handle());
  ui::MainView view(workspace);
  editor::Preferences saved = editor::Preferences::load(settingsFolder());
  const std::string probePath = environment("PARSMITH_PROBE");
  Pace pace;
  for (std::int64_t frames = 1; !workspace.hasQuit(); ++frames) {
    pace.waitForNextFrame(input.pending(), ui::frame().wakeIn);
    const auto dropped = input.takeDroppedFiles();
    const bool closing = window.takeCloseRequest();
    if (jobNews.exchange(false) || input.pending() || !dropped.empty() || closing) pace.stayAwake();
    workspace.opener().open(dropped);
    if (closing) workspace.quit();

    ui::Frame& frame =
        ui::frame() = {.probe = probePath.empty() ? std::nullopt : std::optional<std::string>("")};
    window.setLook(workspace.preferences().interfaceScale, workspace.preferences().lightTheme);
    window.prepareFrame();
    input.deliver(frame);
    ImGui::NewFrame();
    view.draw();
    window.showFrame();
    window.setTitle(view.windowTitle());
    savePreferences(workspace.preferences(), saved);
    if (frame.wakeIn == 0.0 || workspace.files().busy() || ui::fontsNeedRebuilding()) pace.stayAwake();
    ui::mark("sync", {}, std::to_string(input.pausePresses()));
    ui::mark("frame", {}, std::to_string(frames), pace.settled());
    if (frame.probe) writeProbe(probePath, *frame.probe);
  }
  workspace.preferences().windowWidth = window.size().x;
  workspace.preferences().windowHeight = window.size().y;
  savePreferences(workspace.preferences(), saved);
}

void run(const std::vector<std::string>& files) {
  const auto preferences = editor::Preferences::load(settingsFolder());
  Window window({preferences.windowWidth, preferences.windowHeight});
  std::atomic<bool> jobNews = false;
  const auto wake = [&jobNews] {
    jobNews = true;
    glfwPostEmptyEvent();
  };
  editor::Workspace workspace(FileReader(builtInKinds()), preferences, wake);
  workspace.files().watchFolders();
  try {
    workspace.recovery().keepJournalIn(settingsFolder() + "/recovery");
    files.empty() ? workspace.opener().reopen() : workspace.opener().open(files);
    // The first frame is to show them, and not the welcome page.
    while (workspace.files().isLoading()) {
      glfwWaitEventsTimeout(0.01);
      workspace.files().update();
    }
    drawUntilQuit(window, workspace, jobNews);
  } catch (const std::exception&) {
    workspace.recovery().closeJournal();
    throw;
  }
  workspace.recovery().closeJournal();
}

}  // namespace
}  // namespace parsmith::app

int main(int argc, char** argv) {
  return parsmith::runMain("parsmith", 1, [&] {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    for (const std::string& argument : arguments) {
      if (!argument.starts_with('-')) continue;
      const bool known = argument == "--help" || argument == "-h" || argument == "--version";
      const char* text = argument == "--version" ? "Parsmith " PARSMITH_VERSION "\n" : parsmith::app::kUsage;
      parsmith::printVerbatim(known ? stdout : stderr, text);
      return known ? 0 : 2;
    }
    parsmith::app::run(arguments);
    return 0;
  });
}
