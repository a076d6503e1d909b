#include "editor/ui/what_if_marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"

namespace parsmith::ui {
namespace {

using Answer = editor::WhatIf::Answer;

struct Badge {
  std::string text;
  Colour tint;
  const char* meaning;
};

std::vector<Badge> badgesOf(const Effect& effect) {
  std::vector<Badge> badges;
  if (effect.after != effect.before && effect.after == Verdict::Unsolvable)
    badges.push_back({icon::kClose, colour::kBad, "unsolvable"});
  if (effect.after != effect.before && effect.after == Verdict::Invalid)
    badges.push_back({icon::kBan, colour::kMuted, "breaks a rule"});
  if (effect.after != effect.before && effect.par)
    badges.push_back({fmt::format("={}", *effect.par), colour::kGood, "solvable at this par"});
  if (effect.parChange != 0)
    badges.push_back({fmt::format("{}{}", effect.parChange > 0 ? "+" : "–", std::abs(effect.parChange)),
                      effect.parChange > 0 ? colour::kWarning : colour::kAccent,
                      effect.parChange > 0 ? "par goes up" : "par goes down"});
  if (effect.opensBypass || effect.dropsDemand) badges.push_back({"!", colour::kBad, "opens a bypass"});
  if (effect.closesBypass) badges.push_back({icon::kCheck, colour::kGood, "closes a bypass"});
  if (effect.unsettled) badges.push_back({"?", colour::kMuted, "not known in time"});
  return badges;
}

void addBadges(std::vector<Shape>& shapes, const Effect& effect, Vec centre, float height) {
  const auto badges = badgesOf(effect);
  if (badges.empty()) shapes.push_back(disc(centre, 0.035F, colour::kMuted.faded(0.55F)));
  centre.y -= height * 0.53F * (static_cast<float>(badges.size()) - 1);
  for (const Badge& badge : badges) {
    const float letters = badge.text.back() >= '0' && badge.text.back() <= '9'
                              ? static_cast<float>(fromUtf8(badge.text).size())
                              : 1;
    shapes.push_back(filledBox(Box::centred(centre, {height * (0.6F + 0.4F * letters), height}), height / 2,
                               badge.tint.faded(0.92F)));
    shapes.push_back(label(centre, height * 0.8F, badge.text, colour::kWindow));
    centre.y += height * 1.06F;
  }
}

// What a great many cells share, as when every new piece is one more tap. It is drawn faintly, so that the
// others stand out.
std::vector<Effect> usualEffects(const editor::WhatIf& map, Area stage) {
  constexpr int kGreatMany = 20;
  std::vector<std::pair<Effect, int>> counts;
  std::vector<Effect> usual;
  for (const Point cell : stage.cells()) {
    const Answer* answer = map.painting(cell);
    if (answer == nullptr || !answer->effect || badgesOf(*answer->effect).empty()) continue;
    const auto known = std::ranges::find(counts, *answer->effect, &std::pair<Effect, int>::first);
    if (known == counts.end()) {
      counts.emplace_back(*answer->effect, 1);
    } else if (++known->second == kGreatMany) {
      usual.push_back(known->first);
    }
  }
  return usual;
}

void addFaintly(std::vector<Shape>& shapes, const Effect& effect, Vec centre, float height) {
  const auto badges = badgesOf(effect);
  std::string text;
  for (const Badge& badge : badges) text += badge.text;
  shapes.push_back(
      label(centre, height, text, badges.back().tint.mixedWith(colour::kMuted, 0.5F).faded(0.7F)));
}

void addRemoval(std::vector<Shape>& shapes, const Effect& effect, Vec pointer, float height) {
  const Vec corner = pointer + Vec{1.9F * height, -1.2F * height};
  shapes.push_back(disc(corner - Vec{1.3F * height, 0}, 0.55F * height, colour::kWindow));
  shapes.push_back(label(corner - Vec{1.3F * height, 0}, 0.7F * height, icon::kEraser, {0xFFFFFF}));
  if (effect.isNothing()) {
    shapes.push_back(filledBox(Box::centred(corner, {1.4F * height, height}), height / 2, colour::kMuted));
    shapes.push_back(label(corner, 0.8F * height, "±0", colour::kWindow));
  } else {
    addBadges(shapes, effect, corner, height);
  }
}

bool isOccupied(const editor::Tab& tab, Point cell) {
  const auto isDrawnOn = [&](const auto& layer) {
    return layer.second.at(cell) != tab.kind().schema().layer(layer.first)->bare();
  };
  return std::ranges::any_of(tab.level().layers, isDrawnOn) ||
         tab.kind().editor().itemAt(tab.level(), Vec::centreOf(cell), tab.view()) >= 0;
}

// Points along the lines, by the cell that each is in.
std::map<std::pair<int, int>, std::vector<Vec>> pointsAlong(const std::vector<Shape>& shapes) {
  std::map<std::pair<int, int>, std::vector<Vec>> points;
  for (const Shape& shape : shapes) {
    for (std::size_t i = 1; i < shape.points.size(); ++i) {
      const Vec way = shape.points[i] - shape.points[i - 1];
      const int samples = 1 + static_cast<int>(4 * way.length());
      for (int sample = 0; sample <= samples; ++sample) {
        const Vec point =
            shape.points[i - 1] + way * (static_cast<float>(sample) / static_cast<float>(samples));
        points[{point.cell().x, point.cell().y}].push_back(point);
      }
    }
  }
  return points;
}

Vec clearestCorner(Point cell, const std::vector<Vec>& route) {
  const auto clearance = [&](Vec corner) {
    float least = 0.45F;
    for (const Vec point : route) least = std::min(least, (Vec::centreOf(cell) + corner - point).length());
    return least;
  };
  return Vec::centreOf(cell) +
         std::ranges::max({Vec{0.32F, -0.32F}, Vec{-0.32F, -0.32F}, Vec{0.32F, 0.32F}, Vec{-0.32F, 0.32F}},
                          {}, clearance);
}

std::string sentenceOf(const Answer* answer, const char* button) {
  if (answer == nullptr || !answer->effect) return "";
  // One word alone is the name of a tool, and most of those are no verbs.
  const bool isTool = !contains(answer->action, ' ') && answer->action != "Erase";
  return fmt::format("{} {} {}: {}  ", button, isTool ? "with" : "to",
                     isTool ? answer->action : lowerCase(answer->action), answer->effect->describe());
}

void sayWhatClicksDo(const Answer* click, const Answer* removal, bool erases) {
  const std::string words =
      (erases ? "" : sentenceOf(click, "Click")) + sentenceOf(removal, erases ? "Click" : "Right-click");
  if (!words.empty()) frame().status = words;
  mark("what-if-words", {}, words);
}

}  // namespace

std::vector<Shape> whatIfMarks(const Context& context, std::optional<Vec> pointer,
                               const std::vector<Shape>& routes) {
  editor::WhatIf& map = context.workspace.grading().whatIf();
  const Area stage = context.tab.stage();
  if (pointer) map.pointAt(*pointer);
  // Larger on a large board, where cells are small.
  const float height =
      std::clamp(0.16F + 0.022F * static_cast<float>(std::max(stage.width, stage.height)), 0.28F, 0.46F);
  // On a selection, the right button opens a menu.
  const bool erases = pointer && !context.tab.selection().value_or(Area()).contains(pointer->cell());
  const Answer* removal = erases ? map.removal() : nullptr;
  std::vector<Shape> shapes;
  int known = 0;
  const auto usual = usualEffects(map, stage);
  auto crossing = pointsAlong(routes);
  for (const Point cell : stage.cells()) {
    const Answer* answer = map.painting(cell);
    known += answer != nullptr ? 1 : 0;
    if (pointer && pointer->cell() == cell) answer = map.click();
    if (answer == nullptr || !answer->effect) continue;
    // What stands on a cell or runs through it stays readable, with the badge on its corner.
    const bool aside = isOccupied(context.tab, cell) || crossing.contains({cell.x, cell.y});
    const float size = aside ? 0.8F * height : height;
    const Vec centre = aside ? clearestCorner(cell, crossing[{cell.x, cell.y}]) : Vec::centreOf(cell);
    if (contains(usual, *answer->effect)) {
      addFaintly(shapes, *answer->effect, centre, size);
    } else if (!aside || !answer->effect->isNothing()) {
      addBadges(shapes, *answer->effect, centre, size);
    }
  }
  mark("what-if-map", {}, fmt::format("{} cells", known), map.isComplete());
  if (!pointer) return shapes;
  if (removal != nullptr && removal->effect) addRemoval(shapes, *removal->effect, *pointer, height);
  sayWhatClicksDo(map.click(), removal, context.tab.tool() == editor::kEraseTool);

  return shapes;
}

void whatIfKey(const Context& context, Box row) {
  std::map<std::string_view, Badge> shown;
  for (const Point cell : context.tab.stage().cells()) {
    const Answer* answer = context.workspace.grading().whatIf().painting(cell);
    for (const Badge& badge :
         answer != nullptr && answer->effect ? badgesOf(*answer->effect) : std::vector<Badge>())
      shown.emplace(badge.meaning, badge);
  }
  if (shown.empty() || context.tab.glance().level) return;
  Names meanings;
  flowText(row, "If you click there:", smallPrint(), px(10));
  for (const auto& [meaning, badge] : shown) {
    if (measure(badge.text, Font::Small).x + measure(meaning, Font::Small).x + px(6) > row.size().x) break;
    flowText(row, badge.text, {badge.tint, Font::Small}, px(4));
    flowText(row, meaning, smallPrint(), px(12));
    meanings.emplace_back(meaning);
  }
  mark("what-if-key", row, joined(meanings, ", "));
}

void whatIfSwitch(const Context& context, Box& row) {
  editor::Preferences& preferences = context.workspace.preferences();
  if (!preferences.showSpoilers) return;
  checkbox("what-if", cutRight(row, measure("What if").x + px(26), px(10)), "What if",
           preferences.showWhatIf);
  if (!lastIsHovered()) return;
  tooltip(fmt::format(
      "Shows what a click in the middle of each cell would do.\n+2  par goes up\n–1  par goes down\n"
      "{}  unsolvable\n=5  solvable, at this par\n!  opens a bypass\n{}  closes a bypass\n{}  breaks a "
      "rule\n?  not known in time\n·  nothing changes",
      icon::kClose, icon::kCheck, icon::kBan));
}

}  // namespace parsmith::ui
