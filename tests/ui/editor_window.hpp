#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"
#include "tests/ui/process.hpp"

namespace parsmith::test {

// The real editor on an X server of its own, driven by real pointer and key events. Things on screen
// are named by their widgets' ids, and every step waits for what it needs.
class EditorWindow {
 public:
  struct Mark {
    Box box;
    bool enabled = false;
    std::string text;
  };

  EditorWindow();

  // `settings` are NAME=VALUE, for the environment.
  void start(const Names& files = {}, const Names& settings = {});
  int waitForExit();
  const std::string& display() const { return display_; }

  void click(const std::string& id);
  void rightClick(const std::string& id);
  void dragWidget(const std::string& id, Vec to);
  // Through the centres of these cells. One cell is a click.
  void dragCells(const std::vector<Point>& cells, int button = 1);
  void dragPoints(const std::vector<Vec>& points, int button = 1);
  void hoverCell(Point cell);
  // With a key such as "shift" held down.
  void clickCellWith(const std::string& key, Point cell);
  // One notch of the wheel. X calls up, down, left and right the buttons 4 to 7.
  void scroll(int button);
  void runCommand(const std::string& words);
  void press(const std::string& keys);
  void type(const std::string& text);
  void drop(const std::string& path);
  void closeWindow();
  // As another program would.
  void putOnClipboard(const std::string& text);
  std::string clipboardText() const;

  // Waits until it is there, enabled, and its text holds `text`.
  Mark expect(const std::string& id, const std::string& text = "");
  // The probe says what was meant to be drawn. This looks at the pixels.
  void expectPainted(const std::string& id);
  void expectDisabled(const std::string& id);
  void expectGone(const std::string& id);
  // All whose ids start so, once the editor has stopped drawing.
  std::map<std::string, Mark> marksStarting(const std::string& prefix);
  // In pixels, from board units.
  Vec pointOnBoard(Vec point);
  // Once the editor has stopped drawing.
  long frameCount();
  Level savedLevel(const std::string& name) const;

  // The editor's home folder.
  Scratch home;
  // What `start` runs.
  std::string program = EDITOR_PROGRAM;

 private:
  using Marks = std::map<std::string, Mark>;

  Marks marks() const;
  Marks await(const std::string& what, const std::function<bool(const Marks&)>& condition);
  std::string xdotool(const Names& arguments) const;
  // Sends the events, and waits until the editor has dealt with all of them.
  void act(const Names& arguments);
  Vec centreOf(const std::string& id);

  Scratch private_;
  Process server_;
  std::string display_;
  std::optional<Process> editor_;
  std::optional<Process> clipboardOwner_;
  unsigned long window_ = 0;
};

}  // namespace parsmith::test
