#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/judge.hpp"
#include "core/base/text.hpp"
#include "editor/grading/fix_par.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/panels/panels.hpp"

namespace parsmith::ui {
namespace {

// Work that ends sooner than this would only make a progress bar flicker.
constexpr double kSlowSeconds = 0.25;

struct Headline {
  const char* icon;
  const char* text;
  Colour tint;
};

Headline headlineOf(const Report* report) {
  if (report == nullptr) return {icon::kWaiting, "Solving…", colour::kMuted};
  switch (report->verdict()) {
    case Verdict::Solvable:
      if (report->anyIntent(IntentStatus::Bypassed))
        return {icon::kWarning, "Solvable, bypassed", colour::kWarning};
      if (report->par() == 0) return {icon::kWarning, "Solvable at once", colour::kWarning};
      return {icon::kGood, "Solvable", colour::kGood};
    case Verdict::Unsolvable: return {icon::kError, "Unsolvable", colour::kBad};
    case Verdict::Invalid: return {icon::kWarning, "Invalid", colour::kBad};
    case Verdict::Unknown: break;
  }
  return {icon::kQuestion, "Unknown", colour::kWarning};
}

void headlineRow(const Report* report, const Survey* survey, bool stale, bool surveyIsStale) {
  const Headline headline = headlineOf(report);
  Box row = nextRow(px(26), px(2));
  mark("verdict", row, headline.text, !stale);
  if (survey != nullptr && survey->difficulty > 0) {
    const Greyed greyed(surveyIsStale);
    Box box = cutRight(row, px(isNarrow() ? 35 : 92));
    if (touch("difficulty", box, std::to_string(survey->difficulty)).hovered)
      tooltip(fmt::format("Difficulty: {} of 5.", survey->difficulty));
    if (!isNarrow()) flowText(box, "Difficulty", smallPrint(), px(6));
    drawDifficulty(middleBand(cutLeft(box, px(35)), px(16)), survey->difficulty);
  }
  const std::string text = withIcon(headline.icon, headline.text);
  drawText(row, text,
           {headline.tint, measure(text, Font::Heading).x > row.size().x ? Font::Strong : Font::Heading});
}

std::string savedText(const editor::Document& document) {
  const auto par = document.saved().par;
  if (document.path().empty()) return "not saved yet";
  if (document.file().fileHasChanged()) return "file changed";
  return par ? fmt::format("saved as {}", *par) : "no par saved";
}

std::string parText(const Report* report) { return "Par " + editor::parInBrief(report); }

void parFigures(const editor::Tab& tab, const Report* report, bool stale, Box row) {
  std::optional<int> par;
  if (report != nullptr) par = report->par();
  mark("par", row, parText(report), !stale);
  flowText(row, parText(report),
           {par ? colour::kText : colour::kMuted, isNarrow() ? Font::Heading : Font::Display},
           px(isNarrow() ? 7 : 10));
  const auto earlier = tab.earlierPar();
  if (par && earlier && *earlier != *par) {
    const Box line = cutTop(row, px(16));
    const std::string change = fmt::format("par {} → {}", *earlier, *par);
    drawText(line, change, {colour::kAccent, Font::Small});
    mark("par-change", line, change);
  }
  const std::optional<int>& stored = tab.document().saved().par;
  const bool outdated = !tab.document().path().empty() && par && stored && stored != par;
  drawText(row, savedText(tab.document()), {outdated ? colour::kWarning : colour::kMuted, Font::Small});
  mark("saved-par", row, savedText(tab.document()));
}

void metricsRow(const std::vector<Metric>& metrics) {
  if (metrics.empty()) return;
  const auto textOf = [](Metric metric) {
    const bool exact = std::exchange(metric.exact, true);
    const std::string number =
        metric.value < 1e6 ? metric.describe() : fmt::format("{:.1f}M", std::floor(metric.value / 1e5) / 10);
    return exact ? number : "≥ " + number;
  };
  const int columns = isNarrow() ? static_cast<int>(std::max(1.0F, rowSpace().size().x / px(72)))
                                 : std::clamp(static_cast<int>(metrics.size()), 4, 5);
  const float width = std::floor((rowSpace().size().x + px(5)) / static_cast<float>(columns)) - px(5);
  Box row;
  int placed = 0;
  for (const Metric& metric : metrics) {
    if (placed++ % columns == 0) row = nextRow(px(40), px(5));
    Box tile = cutLeft(row, width, px(5));
    if (touch("metric:" + metric.id, tile, metric.describe()).hovered)
      tooltip(fmt::format("{}: {}\n{}", metric.label, metric.describe(), metric.help));
    fill(tile, colour::kRaised, px(6));
    tile = padded(tile, 0, px(4));
    drawText(cutTop(tile, px(17)), textOf(metric), {colour::kText, Font::Strong, Align::Centre});
    drawText(tile, metric.label, {colour::kMuted, Font::Small, Align::Centre});
  }
}

std::string workInHand(const editor::Grader& grader, const Report* report) {
  if (report == nullptr || report->unfinished() != nullptr)
    return fmt::format("Solving: par is at least {}{}", grader.bound(),
                       report != nullptr && report->solution() != nullptr
                           ? fmt::format(", at most {}", report->solution()->cost)
                           : "");
  if (report->anyIntent(IntentStatus::Unknown)) return "Checking the intent";
  return report->survey && !report->survey->complete ? "Finding strategies" : "Finishing the figures";
}

void cancelButton(editor::Grader& grader, const char* id, Box box) {
  if (button(id, box, {"Cancel", Look::Plain, true, "Stop, and keep what is proven."})) grader.cancel();
}

void drawTimeSpent(const editor::Grader& grader, Box box) {
  drawProgress(box, static_cast<float>(grader.secondsSpent() / grader.limits().seconds));
}

void progressRow(editor::Grader& grader, const Report* report) {
  Box row = nextRow(px(28), px(6));
  cancelButton(grader, "cancel-search", cutRight(row, buttonWidth("Cancel"), px(10)));
  drawTimeSpent(grader, cutBottom(row, px(4), px(3)));
  drawSentences(padded(row, 0, -px(4)), workInHand(grader, report) + "…", smallPrint());
}

// It cuts its room off the row.
void tryLongerButton(editor::Grader& grader, const Report& report, const char* id, Box& row) {
  const Limits longer = grader.longerLimits();
  const Button retry{
      "Try longer", report.par() ? Look::Plain : Look::Primary, true,
      fmt::format("Search for up to {}, in up to {:.1f} GiB of memory.", duration(longer.seconds),
                  static_cast<double>(longer.bytes) / (1024 * kMebibyte))};
  if (button(id, cutRight(row, buttonWidth(retry.label), px(8)), retry)) grader.tryLonger();
}

void tryLongerRow(editor::Grader& grader, const Report& report) {
  Box row = nextRow(px(28), px(6));
  tryLongerButton(grader, report, "try-longer", row);
  const Unfinished* bounds = report.unfinished();
  drawSentences(padded(row, 0, -px(2)),
                bounds != nullptr ? fmt::format("The search {}.", excuseOf(bounds->shortfall))
                                  : "Some searches were cut short.",
                smallPrint());
}

bool isSlow(const editor::Grader& grader) { return grader.busy() && grader.secondsSpent() > kSlowSeconds; }

const Report* figuresFor(const Context& context) {
  return isSlow(context.workspace.grading().grader()) ? context.tab.report()
                                                      : context.tab.lastSurveyed().get();
}

bool mayTryLonger(const editor::Grader& grader, const Report& report) {
  return !grader.busy() && report.cutShort();
}

// Fix Par or, in a small window while there is no par, what might bring one.
void mainButton(const Context& context, Box& row) {
  editor::Grader& grader = context.workspace.grading().grader();
  const Report* report = context.tab.report();
  const bool standsIn = isCompact() && (report == nullptr || report->unfinished() != nullptr);
  if (standsIn && report != nullptr && mayTryLonger(grader, *report))
    return tryLongerButton(grader, *report, "verdict-longer", row);
  const Box box = cutRight(row, buttonWidth("Fix Par") + px(isNarrow() ? 0 : 12), px(6));
  if (standsIn && isSlow(grader)) return cancelButton(grader, "verdict-cancel", box);
  const editor::FixParOffer offer = editor::offerFixPar(context.tab.document(), report);
  if (button("fix-par", box, {"Fix Par", Look::Primary, offer.par.has_value(), offer.reason}))
    context.commands.later(
        [&workspace = context.workspace, &tab = context.tab] { workspace.saver().fixPar(tab); });
}

void figureRows(const Context& context) {
  editor::Grader& grader = context.workspace.grading().grader();
  const Report* report = context.tab.report();
  const std::string reason = editor::offerFixPar(context.tab.document(), report).reason;
  mark("fix-par-reason", paragraph(reason, smallPrint(), px(8)), reason);
  if (isSlow(grader)) {
    progressRow(grader, report);
  } else if (report != nullptr && mayTryLonger(grader, *report)) {
    tryLongerRow(grader, *report);
  }
  if (report != nullptr && !report->par() && report->unfinished() == nullptr) {
    paragraph(problemsOf(*report, std::nullopt).front().message, {}, px(8));
  } else if (const Report* figures = figuresFor(context)) {
    const Greyed greyed(figures != report);
    metricsRow(figures->metrics());
  }
}

}  // namespace

std::string verdictInBrief(const Report* report) {
  const bool hasPar = report != nullptr && (report->par() || report->unfinished() != nullptr);
  return headlineOf(report).text + (hasPar ? ", " + lowerCase(parText(report)) : "");
}

void verdictPanel(const Context& context) {
  editor::Tab& tab = context.tab;
  editor::Grader& grader = context.workspace.grading().grader();
  const Report* report = tab.report();
  const bool stale = report == nullptr;
  const bool slow = isSlow(grader);
  if (grader.busy()) wakeIn(0.1);
  // For a moment the last result stays, greyed. After that it gives way to "Solving…".
  const Report* shown = stale && !slow ? tab.lastGraded().get() : report;
  const Report* figures = figuresFor(context);

  nextRow(px(2));
  Box parRow;
  {
    const Greyed greyed(stale && !slow);
    headlineRow(shown, figures != nullptr && figures->survey ? &*figures->survey : nullptr, stale,
                figures != report);
    parRow = middleBand(nextRow(px(40), px(2)), px(32));
  }
  mainButton(context, parRow);
  {
    const Greyed greyed(stale && !slow);
    parFigures(tab, shown, stale, parRow);
  }
  if (!isCompact()) return figureRows(context);
  if (const Box bar = nextRow(px(4)); slow) drawTimeSpent(grader, bar);
}

void figuresPanel(const Context& context) {
  nextRow(px(4));
  figureRows(context);
}

}  // namespace parsmith::ui
