#include "editor/ui/pages/generator_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/ui/kit/cards.hpp"

namespace parsmith::ui {
namespace {

void generatorDial(const Dial& dial, Dials& dials) {
  const std::string id = "dial:" + dial.id;
  if (dial.isSwitch()) {
    bool on = dials.contains(dial.id) && dials[dial.id] == 1;
    const bool was = on;
    switchRow(id, dial.label, dial.help, on);
    if (on && !was) dials[dial.id] = 1;
    if (was && !on) dials.erase(dial.id);
    return;
  }
  Box row = settingRow(dial.label, dial.help, px(20));
  Box figure = cutRight(row, px(50));
  int value = dials.contains(dial.id) ? dials[dial.id] : dial.usual;
  if (!dials.contains(dial.id)) {
    drawText(figure, "Auto", {colour::kFaint, Font::Small, Align::Right});
  } else if (button(id + "-auto", cutRight(figure, px(20), px(2)),
                    {"×", Look::Quiet, true, "Let the generator choose."})) {
    dials.erase(dial.id);
  } else {
    drawText(figure, std::to_string(value), {colour::kText, Font::Small, Align::Right});
  }
  if (slider(id, row, value, dial.least, dial.most, !dials.contains(dial.id))) dials[dial.id] = value;
}

// At the top of its slider, the upper end is open.
void endRow(const std::string& id, const char* label, const Scale& scale, Window range, double& value) {
  constexpr double kMostSteps = 200;
  const double finest = scale.whole ? 1 : 0.5;
  const double step = finest * std::ceil((range.most - range.least) / kMostSteps / finest);
  const int last = static_cast<int>(std::ceil((range.most - range.least) / step));
  Box row = settingRow(label, scale.label, px(20));
  const bool isOpen = value <= 0 || value >= kNoLimit;
  drawText(cutRight(row, px(72)), isOpen ? "Any" : describe(scale, value),
           {isOpen ? colour::kFaint : colour::kText, Font::Small, Align::Right});
  const int before = static_cast<int>(std::lround(std::clamp((value - range.least) / step, 0.0, 1.0 * last)));
  if (int steps = before; slider(id, row, steps, 0, last) && steps != before)
    value = steps == last && id.ends_with("most") ? kNoLimit : range.least + steps * step;
}

void endRows(const std::string& id, const Scale& scale, Window range, Window& window) {
  endRow(id + "-least", "From", scale, range, window.least);
  window.most = std::max(window.least, window.most);
  endRow(id + "-most", "To", scale, range, window.most);
  window.least = std::min(window.least, window.most);
}

void metricRows(const Schema& schema, std::vector<Demand>& demands) {
  drawText(nextRow(px(20), px(2)), "Keep within a range", smallPrint());
  Flow flow(px(24));
  for (const Scale& scale : schema.scales) {
    const bool selected = std::ranges::count(demands, scale.id(), &Demand::metric) > 0;
    if (!chip("demand:" + scale.id(), flow.next(chipWidth(scale.label)),
              {scale.label, selected, "Throw away levels on which this is too low or too high."}))
      continue;
    if (std::erase_if(demands, [&](const Demand& demand) { return demand.metric == scale.id(); }) == 0)
      demands.push_back({scale.id(), {0, kNoLimit}});
  }
  for (auto& [metric, window] : demands) {
    const Scale* scale = schema.scale(metric);
    if (scale == nullptr) continue;
    drawText(nextRow(px(20)), scale->label, {colour::kText, Font::Small});
    endRows("demand:" + metric, *scale, {0, 1.6 * scale->most}, window);
  }
}

}  // namespace

Box settingRow(std::string_view label, std::string_view help, float height) {
  Box row = nextRow(height, px(4));
  const Box caption = cutLeft(row, px(92), px(4));
  drawText(caption, label, smallPrint());
  if (touch(fmt::format("caption:{}", label), caption).hovered) tooltip(help);
  return row;
}

void sectionTitle(std::string_view title) {
  nextRow(px(6));
  drawText(nextRow(px(20), px(4)), title, {colour::kText, Font::Strong});
}

void switchRow(std::string_view id, std::string_view label, std::string_view help, bool& value) {
  const Box row = nextRow(px(24), px(2));
  checkbox(id, row, label, value);
  if (lastIsHovered()) tooltip(help);
}

void windowRows(const GenerationRequest& request, Window& window) {
  // Far enough for the hardest boards that are known.
  constexpr double kPastTheRamp = 2.2;
  const Scale& scale = request.scale();
  endRows("window", scale, {scale.whole ? 1.0 : 0.0, std::ceil(kPastTheRamp * request.usualWindow().most)},
          window);
}

void boardAndDemandRows(const Kind& kind, Dials& dials, bool& oneShortest, std::vector<Demand>& demands) {
  const GeneratorSpec& spec = kind.generator()->spec();
  if (!spec.dials.empty()) sectionTitle("Board");
  for (const Dial& dial : spec.dials) {
    if (!dial.isSwitch()) generatorDial(dial, dials);
  }
  sectionTitle("Demands");
  switchRow("one-shortest", "Only one shortest solution",
            "Throw away levels that can be won at par in more than one way.", oneShortest);
  for (const Dial& dial : spec.dials) {
    if (dial.isSwitch()) generatorDial(dial, dials);
  }
  metricRows(kind.schema(), demands);
}

}  // namespace parsmith::ui
