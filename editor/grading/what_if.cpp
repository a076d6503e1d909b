#include "editor/grading/what_if.hpp"

#include <algorithm>
#include <atomic>

#include "core/kind/kind.hpp"
#include "core/model/items.hpp"

namespace parsmith::editor {

struct WhatIf::Attention {
  std::atomic<float> x = 0;
  std::atomic<float> y = 0;
  // A large map is left unfinished while the pointer is still, so that an idle editor does no work.
  std::atomic<double> until = 0;
};

namespace {

constexpr Limits kForEachCell{.seconds = 1, .bytes = 256 * kMebibyte};
constexpr double kAttentionSpan = 4;

std::optional<Preview> clickAt(const WhatIf::Question& question, Vec point, bool erasing) {
  const StrokePtr stroke = beginStroke(question.puzzle, {question.tool, point, erasing, question.selection,
                                                         question.paintMode, question.view});
  if (!stroke || stroke->preview().level == question.puzzle) return std::nullopt;
  return stroke->preview();
}

std::optional<Level> levelAfter(const std::optional<Preview>& click) {
  return click ? std::optional(click->level) : std::nullopt;
}

WhatIf::Answer answerTo(const std::optional<Preview>& click, const Report& report, Control& control) {
  if (!click) return {};
  return {effectOf(report, click->level, Budget(kForEachCell, &control)), click->name};
}

}  // namespace

void WhatIf::rest() {
  question_.reset();
  cells_.clear();
  answered_ = 0;
  feed_ = {};
  alike_.reset();
  click_ = {};
  removal_ = {};
}

void WhatIf::pointAt(Vec pointer) {
  if (pointer_ == pointer) return;
  pointer_ = pointer;
  due_ = true;
}

void WhatIf::ask(Scheduler& scheduler, Question question, const ReportPtr& report) {
  if (question_ != question) {
    rest();
    stage_ = stageOf(schemaOf(question.puzzle), question.puzzle);
    cells_.resize(stage_.cells().size());
    question_ = std::move(question);
    attention_ = std::make_shared<Attention>();
    due_ = true;
  }
  for (auto& [index, answer] : feed_.take()) {
    cells_[index] = std::move(answer);
    ++answered_;
  }
  click_.collect();
  removal_.collect();
  if (!report || !isBaseline(*report) || !std::exchange(due_, false)) return;
  const Vec focus = pointer_.value_or(Box::of(stage_).centre());
  attention_->x = focus.x;
  attention_->y = focus.y;
  attention_->until = now() + kAttentionSpan;
  askAtPointer(scheduler, report);
  if (!feed_.running() && !isComplete()) start(scheduler, report);
}

void WhatIf::askAtPointer(Scheduler& scheduler, const ReportPtr& report) {
  if (!pointer_ || !question_) return;
  const Point cell = pointer_->cell();
  const auto here = clickAt(*question_, *pointer_, false);
  const auto middle = clickAt(*question_, Vec::centreOf(cell), false);
  const bool isAlike = stage_.contains(cell) && levelAfter(here) == levelAfter(middle);
  alike_ = isAlike ? std::optional(cell) : std::nullopt;
  click_.aim(scheduler, isAlike ? std::nullopt : here, report);
  removal_.aim(scheduler, clickAt(*question_, *pointer_, true), report);
}

void WhatIf::Probe::aim(Scheduler& scheduler, const std::optional<Preview>& click, const ReportPtr& report) {
  if (level == levelAfter(click)) return;
  *this = {levelAfter(click)};
  if (!click) return;
  job = {scheduler, [click, report](Control& control, const auto& /*post*/) {
           return answerTo(click, *report, control);
         }};
}

void WhatIf::Probe::collect() {
  if (auto news = job.take()) answer = std::move(news);
}

const WhatIf::Answer* WhatIf::click() const {
  if (alike_) return painting(*alike_);
  return click_.answer ? &*click_.answer : nullptr;
}

void WhatIf::start(Scheduler& scheduler, const ReportPtr& report) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    if (!cells_[i]) open.push_back(i);
  }
  const auto answerNearest =
      [question = question_.value_or(Question()), cells = stage_.cells(),
       left = std::make_shared<std::vector<std::size_t>>(std::move(open)), report,
       attention = attention_](Control& control) -> std::optional<std::pair<std::size_t, Answer>> {
    if (left->empty() || now() >= attention->until) return std::nullopt;
    const Vec focus{attention->x, attention->y};
    const auto nearest = std::ranges::min_element(
        *left, {}, [&](std::size_t i) { return (Vec::centreOf(cells[i]) - focus).length(); });
    const std::size_t cell = *nearest;
    left->erase(nearest);
    return std::pair(cell, answerTo(clickAt(question, Vec::centreOf(cells[cell]), false), *report, control));
  };
  feed_ = {scheduler, Priority::Normal, 1, answerNearest};
}

const WhatIf::Answer* WhatIf::painting(Point cell) const {
  if (!question_ || !stage_.contains(cell)) return nullptr;
  const auto& answer = cells_[(cell.y - stage_.y) * stage_.width + cell.x - stage_.x];
  return answer ? &*answer : nullptr;
}

}  // namespace parsmith::editor
