#include "tests/ui/editor_window.hpp"

#include <cmath>
#include <sstream>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/platform/linux/run_program.hpp"
#include "core/platform/system.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/ui/desktop.hpp"

namespace parsmith::test {
namespace {

Names moveTo(Vec point) {
  return {"mousemove", std::to_string(std::lround(point.x)), std::to_string(std::lround(point.y))};
}

}  // namespace

EditorWindow::EditorWindow()
    : server_({"sh", "-c",
               R"(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -noreset -nolisten tcp >"$0" 2>/dev/null)",
               private_.path("display")}) {
  eventually([&] { return private_.read("display").ends_with('\n') || server_.exitStatus(); });
  REQUIRE_MESSAGE(!server_.exitStatus(), "Xvfb did not start");
  display_ = ":" + std::string(trimmed(private_.read("display")));
}

void EditorWindow::start(const Names& files, const Names& settings) {
  editor_.reset();
  private_.write("probe", "");
  Names command{"env",
                "-u",
                "WAYLAND_DISPLAY",
                "-u",
                "XDG_CONFIG_HOME",
                "DISPLAY=" + display_,
                "HOME=" + home.folder(),
                "PARSMITH_SCALE=1",
                "PARSMITH_PROBE=" + private_.path("probe"),
                "PARSMITH_DIALOG=builtin",
                "LIBGL_ALWAYS_SOFTWARE=1"};
  append(command, settings);
  command.push_back(program);
  append(command, files);
  editor_.emplace(command);
  expect("menu:File");
  window_ = std::stoul(xdotool({"search", "--sync", "--onlyvisible", "--class", "Parsmith"}));
  xdotool(
      {"windowmove", std::to_string(window_), "0", "0", "windowfocus", "--sync", std::to_string(window_)});
}

int EditorWindow::waitForExit() {
  REQUIRE(eventually([&] { return editor_.value().exitStatus().has_value(); }));
  return editor_.value().exitStatus().value();
}

EditorWindow::Marks EditorWindow::marks() const {
  Marks all;
  std::istringstream lines(private_.read("probe"));
  for (std::string id; std::getline(lines, id, '\t');) {
    Mark& mark = all[id];
    lines >> mark.box.min.x >> mark.box.min.y >> mark.box.max.x >> mark.box.max.y >> mark.enabled;
    std::getline(lines.ignore(), mark.text);
  }
  return all;
}

EditorWindow::Marks EditorWindow::await(const std::string& what,
                                        const std::function<bool(const Marks&)>& condition) {
  Marks seen;
  const bool met = eventually([&] { return condition(seen = marks()); });
  REQUIRE_MESSAGE(met, "gave up waiting for ", what, ". On screen:\n", private_.read("probe"));
  return seen;
}

EditorWindow::Mark EditorWindow::expect(const std::string& id, const std::string& text) {
  return await(id + " " + text,
               [&](const Marks& all) {
                 return all.contains(id) && all.at(id).enabled && mentions(all.at(id).text, text);
               })
      .at(id);
}

void EditorWindow::expectPainted(const std::string& id) {
  frameCount();
  CHECK(eventually([&] { return coloursIn(display_, window_, expect(id).box) > 10; }));
}

void EditorWindow::expectDisabled(const std::string& id) {
  await(id + " to be disabled", [&](const Marks& all) { return all.contains(id) && !all.at(id).enabled; });
}

void EditorWindow::expectGone(const std::string& id) {
  await(id + " to go", [&](const Marks& all) { return !all.empty() && !all.contains(id); });
}

EditorWindow::Marks EditorWindow::marksStarting(const std::string& prefix) {
  Marks all = await("the editor to be at rest",
                    [](const Marks& seen) { return seen.contains("frame") && seen.at("frame").enabled; });
  std::erase_if(all, [&](const auto& mark) { return !mark.first.starts_with(prefix); });
  return all;
}

long EditorWindow::frameCount() { return std::stol(expect("frame").text); }

std::string EditorWindow::xdotool(const Names& arguments) const {
  Names command{"env", "DISPLAY=" + display_, "LC_ALL=C.UTF-8", "xdotool"};
  append(command, arguments);
  const std::atomic<bool> stop = false;
  const auto result = runProgram(command, stop).value();
  REQUIRE_MESSAGE(result.status == 0, "xdotool failed: ", joined(arguments, " "));
  return result.output;
}

void EditorWindow::putOnClipboard(const std::string& text) {
  clipboardOwner_.emplace(
      Names{"sh", "-c", R"(exec xclip -quiet -display "$0" -selection clipboard "$1" >/dev/null 2>&1)",
            display_, private_.write("clipboard", text)});
  REQUIRE(eventually([&] { return clipboardText() == text; }));
}

std::string EditorWindow::clipboardText() const {
  const std::atomic<bool> stop = false;
  return runProgram({"xclip", "-display", display_, "-selection", "clipboard", "-o"}, stop).value().output;
}

// Events are handled in order, so once a last key has been counted all before it are done.
void EditorWindow::act(const Names& arguments) {
  const std::string before = expect("sync").text;
  xdotool(arguments);
  xdotool({"key", "Pause"});
  await("the events to be handled", [&](const Marks& all) {
    return editor_.value().exitStatus() || (all.contains("sync") && all.at("sync").text != before);
  });
}

// A new popup takes a few frames to find its place.
Vec EditorWindow::centreOf(const std::string& id) {
  const Marks all = await(id + " to be at rest", [&](const Marks& seen) {
    return seen.contains(id) && seen.at(id).enabled && seen.contains("frame") && seen.at("frame").enabled;
  });
  return all.at(id).box.centre();
}

void EditorWindow::click(const std::string& id) { dragPoints({centreOf(id)}); }

void EditorWindow::rightClick(const std::string& id) { dragPoints({centreOf(id)}, 3); }

void EditorWindow::dragWidget(const std::string& id, Vec to) {
  Names grab = moveTo(centreOf(id));
  append(grab, {"mousedown", "1"});
  act(grab);
  act(moveTo(to));
  act({"mouseup", "1"});
}

Vec EditorWindow::pointOnBoard(Vec point) {
  const Mark board = expect("board");
  return board.box.min + point * (board.box.size().x / std::stof(board.text));
}

void EditorWindow::dragCells(const std::vector<Point>& cells, int button) {
  std::vector<Vec> points;
  points.reserve(cells.size());
  for (const Point cell : cells) points.push_back(pointOnBoard(Vec::centreOf(cell)));
  dragPoints(points, button);
}

void EditorWindow::dragPoints(const std::vector<Vec>& points, int button) {
  Names arguments = moveTo(points.front());
  append(arguments, {"mousedown", std::to_string(button)});
  for (std::size_t i = 1; i < points.size(); ++i) append(arguments, moveTo(points[i]));
  append(arguments, {"mouseup", std::to_string(button)});
  act(arguments);
}

void EditorWindow::hoverCell(Point cell) { act(moveTo(pointOnBoard(Vec::centreOf(cell)))); }

void EditorWindow::clickCellWith(const std::string& key, Point cell) {
  act({"keydown", key});
  dragCells({cell});
  act({"keyup", key});
}

void EditorWindow::scroll(int button) { act({"click", std::to_string(button)}); }

void EditorWindow::runCommand(const std::string& words) {
  press("ctrl+shift+p");
  type(words);
  press("Return");
}

void EditorWindow::press(const std::string& keys) { act({"key", keys}); }

void EditorWindow::type(const std::string& text) {
  frameCount();
  act({"type", "--", text});
}

void EditorWindow::drop(const std::string& path) { REQUIRE(dropFile(display_, window_, path)); }

void EditorWindow::closeWindow() { pressCloseButton(display_, window_); }

Level EditorWindow::savedLevel(const std::string& name) const { return readLevel(home.read(name)).value(); }

}  // namespace parsmith::test
