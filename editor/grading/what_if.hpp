#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/advice/effect.hpp"
#include "core/jobs/feed.hpp"
#include "core/jobs/job.hpp"
#include "editor/grading/grader.hpp"
#include "editor/tools/stroke.hpp"

namespace parsmith::editor {

// What a click with the tool in hand would do on each cell. It tries the very stroke that the click would
// start.
class WhatIf {
 public:
  // All that the answers depend on.
  struct Question {
    Level puzzle;
    std::string tool;
    std::string view;
    PaintMode paintMode = PaintMode::Brush;
    std::optional<Area> selection;
    friend bool operator==(const Question&, const Question&) = default;
  };
  struct Answer {
    // Nothing where a click does nothing.
    std::optional<Effect> effect;
    // "Paint stone", "Erase".
    std::string action;
  };

  // Call it every frame. It forgets the answers to any other question at once. `report` is the puzzle's, or
  // null.
  void ask(Scheduler& scheduler, Question question, const ReportPtr& report);
  void rest();
  // The nearest cells go first, and before them what each button would do at this very point.
  void pointAt(Vec pointer);

  // Null until they are known.
  const Answer* painting(Point cell) const;
  const Answer* removal() const { return removal_.answer ? &*removal_.answer : nullptr; }
  // At the pointer, which with some tools is not the same as in the middle of its cell.
  const Answer* click() const;
  bool busy() const { return feed_.running(); }
  bool isComplete() const { return question_ && answered_ == cells_.size(); }

  // What its worker sees of the pointer.
  struct Attention;

 private:
  // One click at the pointer.
  struct Probe {
    void aim(Scheduler& scheduler, const std::optional<Preview>& click, const ReportPtr& report);
    void collect();

    // What the click would make.
    std::optional<Level> level;
    std::optional<Answer> answer;
    Job<Answer> job;
  };

  void start(Scheduler& scheduler, const ReportPtr& report);
  void askAtPointer(Scheduler& scheduler, const ReportPtr& report);

  std::optional<Question> question_;
  Area stage_;
  std::vector<std::optional<Answer>> cells_;
  std::size_t answered_ = 0;
  std::shared_ptr<Attention> attention_;
  Feed<std::pair<std::size_t, Answer>> feed_;
  bool due_ = false;

  std::optional<Vec> pointer_;
  // The cell whose answer holds at the pointer too.
  std::optional<Point> alike_;
  Probe click_;
  Probe removal_;
};

}  // namespace parsmith::editor
