#include "editor/grading/what_if.hpp"

#include <algorithm>
#include <atomic>

#include "core/kind/kind.hpp"
#include "core/model/items.hpp"
#include "editor/tools/stroke.hpp"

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
  const StrokePtr stroke = beginStroke(
      question.puzzle, {.tool = question.tool, .pointer = point, .erasing = erasing, .view = question.view});
  if (!stroke || stroke->preview().level == question.puzzle) return std::nullopt;
  return stroke->preview();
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
  without_.reset();
  removal_.reset();
  removalJob_ = {};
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
  if (auto answer = removalJob_.take()) removal_ = std::move(answer);
  if (!report || !isBaseline(*report) || !std::exchange(due_, false)) return;
  const Vec focus = pointer_.value_or(Box::of(stage_).centre());
  attention_->x = focus.x;
  attention_->y = focus.y;
  attention_->until = now() + kAttentionSpan;
  askRemoval(scheduler, report);
  if (!feed_.running() && !isComplete()) start(scheduler, report);
}

void WhatIf::askRemoval(Scheduler& scheduler, const ReportPtr& report) {
  const auto click = pointer_ && question_ ? clickAt(*question_, *pointer_, true) : std::nullopt;
  if (click && without_ == click->level) return;
  without_.reset();
  removal_.reset();
  removalJob_ = {};
  if (!click) return;
  without_ = click->level;
  removalJob_ = {scheduler, [click, report](Control& control, const auto& /*post*/) {
                   return answerTo(click, *report, control);
                 }};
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
