#pragma once

#include <array>
#include <string>
#include <vector>

#include "editor/tabs/tabs.hpp"

// Trying another version of a level, and setting two levels side by side.
namespace parsmith::editor {

// A game gets the copy as its next level. Any other opens in a tab of its own, without a file.
void duplicateAsVariant(Tabs& tabs, Tab& tab);

// Two of the open levels, each graded afresh. They are copies, so it is for while nothing can be edited.
class Comparison {
 public:
  struct Side {
    std::string title;
    Level level;
  };
  // A figure that is not known is a dash.
  struct Row {
    std::string label;
    std::array<std::string, 2> values;
  };

  // The second is the level in front, and the first is the one before it. There must be two.
  Comparison(Scheduler& scheduler, Limits limits, const Tabs& tabs);
  static bool isPossible(const Tabs& tabs);

  // Call it every frame. It never waits.
  void update();
  const Side& side(int which) const { return open_[chosen_[which]]; }
  // Goes so many on through the open levels.
  void step(int which, int by);
  // Null until the verdict is in.
  ReportPtr report(int which) const { return graders_[which].reportFor(side(which).level); }
  bool busy() const { return graders_[0].busy() || graders_[1].busy(); }
  std::vector<Row> rows() const;

 private:
  std::vector<Side> open_;
  std::array<int, 2> chosen_{};
  std::array<Grader, 2> graders_;
};

}  // namespace parsmith::editor
