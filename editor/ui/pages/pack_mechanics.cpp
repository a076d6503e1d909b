// The chart of mechanics against levels.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/lists.hpp"
#include "editor/ui/pages/pack_page.hpp"

namespace parsmith::ui {
namespace {

enum class Stop : std::uint8_t { Introduced, Required, Combined, Needed, Present, Early };

struct StopWords {
  const char* legend;
  // Between a level and a mechanic.
  const char* verb;
};
constexpr std::array<StopWords, 6> kStopWords{
    {{"Introduced", "is the first to require"},
     {"Required", "requires"},
     {"Combined", "requires another mechanic together with"},
     {"Needed", "does not require, but cannot be won without,"},
     {"On the board", "has"},
     {"Needed too early", "comes before its lesson, but cannot be won without"}}};

Stop stopAt(const Course& course, const Course::Use& use) {
  if (course.lesson == use.entry) return Stop::Introduced;
  if (course.isEarly(use)) return Stop::Early;
  if (use.role == Role::Required) return use.isCombined ? Stop::Combined : Stop::Required;
  return use.role == Role::Needed ? Stop::Needed : Stop::Present;
}

void drawStop(Box box, Stop stop) {
  const auto painter = painterFor({});
  const Vec at = box.centre();
  switch (stop) {
    case Stop::Introduced: drawText(box, icon::kStar, {colour::kGood, Font::Small, Align::Centre}); break;
    case Stop::Early: drawText(box, icon::kWarning, {colour::kWarning, Font::Small, Align::Centre}); break;
    case Stop::Required: painter.paint(disc(at, px(5), colour::kAccent)); break;
    case Stop::Needed: painter.paint(ring(at, px(5), px(2), colour::kAccent)); break;
    case Stop::Present: painter.paint(disc(at, px(2.5F), colour::kMuted)); break;
    case Stop::Combined:
      painter.paint(
          polygon({at + Vec{0, -px(7)}, at + Vec{px(7), 0}, at + Vec{0, px(7)}, at + Vec{-px(7), 0}},
                  colour::kAccent));
  }
}

void drawStopLegend(Box row) {
  for (std::size_t stop = 0; stop < kStopWords.size(); ++stop) {
    drawStop(cutLeft(row, px(20), px(2)), static_cast<Stop>(stop));
    flowText(row, kStopWords[stop].legend, smallPrint(), px(isCompact() ? 5 : 14));
  }
}

// Where the levels' columns lie.
struct LevelColumns {
  float left = 0;
  float width = 0;

  Box cellIn(Box row, int entry) const {
    const float x = left + width * static_cast<float>(entry);
    return {{x, row.min.y}, {x + width, row.max.y}};
  }
};

void drawLevelNumbers(const editor::Campaign& campaign, const LevelColumns& columns, Box row) {
  const Clipped clipped(row);
  const int every = columns.width < px(30) && campaign.size() > 99 ? 5 : 1;
  for (int entry = every - 1; entry < campaign.size(); entry += every) {
    if (const Box cell = columns.cellIn(row, entry); cell.overlaps(row))
      drawText(padded(cell, -px(12)), std::to_string(entry + 1),
               {colour::kMuted, Font::Small, Align::Centre});
  }
}

// Returns the entry that was clicked.
std::optional<int> drawCourse(const editor::Campaign& campaign, int index, const LevelColumns& columns,
                              Box row) {
  const Course& course = campaign.courses()[index];
  const Clipped clipped(row);
  std::optional<int> clicked;
  for (const Course::Use& use : course.uses) {
    const Box cell = columns.cellIn(row, use.entry);
    if (!cell.overlaps(row)) continue;
    const Stop stop = stopAt(course, use);
    const StopWords& words = kStopWords[static_cast<std::size_t>(stop)];
    const Touch state = touch(fmt::format("course:{}:{}", index, use.entry), cell, words.legend);
    if (state.hovered) {
      fill(cell, colour::kLine, px(5));
      tooltip(fmt::format("{} {} “{}”.\nClick to find it.", campaign.facts()[use.entry].label, words.verb,
                          course.label));
    }
    drawStop(cell, stop);
    if (state.clicked) clicked = use.entry;
  }
  return clicked;
}

}  // namespace

std::optional<int> drawMechanics(const editor::Campaign& campaign, float& offset, Box box) {
  const std::vector<Course>& courses = campaign.courses();
  if (courses.empty()) {
    const Region region("pack-mechanics", box);
    emptyState(icon::kInfo, campaign.checked() < campaign.size()
                                ? "The chart appears as levels are checked."
                                : "No level has a mechanic that could be taught.");
    return std::nullopt;
  }
  drawStopLegend(padded(cutTop(box, px(26), px(4)), px(14)));
  const bool isMixed = std::ranges::count(courses, courses.front().game, &Course::game) < sizeOf(courses);
  const float margin = px(isMixed ? 220 : 150);
  Box grid{{box.min.x + margin, box.min.y}, {box.max.x - px(16), box.max.y}};
  const auto levels = static_cast<float>(campaign.size());
  const float width = std::clamp(grid.size().x / levels, px(18), px(56));
  scrollSideways("mechanics-scroll", grid, offset, width * levels - 1, false);
  const LevelColumns columns{grid.min.x - offset, width};
  drawLevelNumbers(campaign, columns, cutTop(grid, px(22)));
  const Region region("pack-mechanics", {{box.min.x, grid.min.y}, {box.max.x, grid.max.y}});
  std::optional<int> clicked;
  for (int index = 0; index < sizeOf(courses); ++index) {
    const Box row = nextRow(px(26));
    if (!isVisible(row)) continue;
    if (index % 2 == 0) fill(row, colour::kRaised, px(5));
    const Course& course = courses[index];
    drawText({{row.min.x + px(8), row.min.y}, {grid.min.x, row.max.y}},
             isMixed ? course.game + ": " + course.label : course.label);
    if (const auto entry =
            drawCourse(campaign, index, columns, {{grid.min.x, row.min.y}, {grid.max.x, row.max.y}}))
      clicked = entry;
  }
  return clicked;
}

}  // namespace parsmith::ui
