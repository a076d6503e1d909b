#include "editor/ui/pages/pack_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"
#include "editor/ui/export_commands.hpp"

namespace parsmith::ui {
namespace {

using editor::Campaign;
using editor::Promise;

// Returns whether it was clicked.
bool promiseRow(const char* id, const char* title, Promise promise, const std::string& broken,
                const std::string& unknown) {
  struct Style {
    const char* icon;
    Colour tint;
    std::string detail;
  };
  const Style style = std::array<Style, 4>{{{icon::kWaiting, colour::kMuted, "Checking…"},
                                            {icon::kGood, colour::kGood, "Proven"},
                                            {icon::kQuestion, colour::kWarning, unknown},
                                            {icon::kError, colour::kBad, broken}}}[static_cast<int>(promise)];
  Box row = nextRow(px(46), px(5));
  const bool open = promise == Promise::Broken || promise == Promise::Unknown;
  const Touch state = touch(id, row, style.detail);
  drawCard(row, open ? state : Touch{}, false);
  row = padded(row, px(10), px(6));
  drawText(cutLeft(row, px(26)), style.icon, {style.tint, Font::Strong});
  drawText(cutTop(row, px(18)), title);
  drawText(row, style.detail, {open ? style.tint : colour::kMuted, Font::Small});
  return open && state.clicked;
}

}  // namespace

void PackContext::edit(std::string name, Pack pack, bool amend) const {
  commands.later([&packs = workspace.packs(), name = std::move(name), pack = std::move(pack), amend] {
    packs.edit(name, pack, amend);
  });
}

editor::Tab* PackContext::tabWithEdits(int entry) const {
  for (const auto& tab : workspace.tabs().all()) {
    if (tab->document().hasUnsavedEdits() && campaign.indexOf(tab->document().ref()) == entry)
      return tab.get();
  }
  return nullptr;
}

void PackContext::openEntry(int entry) const {
  commands.later([&packs = workspace.packs(), entry] { packs.openEntry(entry); });
}

std::string measureOnCard(const Scale& scale, double value) {
  if (scale.metric.empty()) return "";
  return scale.whole ? describe(scale, value) : scale.label + " " + numberOn(scale, value);
}

LevelCard cardOf(const PackContext& context, int entry) {
  const Campaign& campaign = context.campaign;
  const editor::PackEntry& file = campaign.file(entry);
  LevelCard card{file.level() != nullptr
                     ? &file.thumbnail(context.workspace.playthrough().progress() != nullptr)
                     : nullptr,
                 fmt::format("{}  {}", entry + 1, campaign.nameOf(entry)), "Checking…"};
  if (!file.check) return card;
  const editor::EntryCheck& check = *file.check;
  card.detail = check.par ? fmt::format("Par {}", *check.par) : "No par";
  if (const auto& rating = check.facts.rating) {
    const Scale& curve = check.facts.kind->schema().curveBy(campaign.pack().risesBy);
    card.measure = measureOnCard(curve, rating->curve);
    card.difficulty = rating->stars;
  }
  const auto isNamedIn = [&](const std::vector<PackProblem>& problems, Severity severity = Severity::Error) {
    return std::ranges::any_of(problems, [&](const PackProblem& problem) {
      return problem.entries.back() == entry && problem.severity == severity;
    });
  };
  if (context.tabWithEdits(entry) != nullptr) {
    card.flag = "Unsaved edits";
    card.flagTint = colour::kWarning;
  } else if (!check.flaw.empty()) {
    card.flag = check.flaw;
    card.flagTint = check.grade == Grade::Fail ? colour::kBad : colour::kWarning;
  } else if (isNamedIn(campaign.copies())) {
    card.flag = "Copy";
  } else if (isNamedIn(campaign.drops())) {
    card.flag = "Dip";
  } else if (isNamedIn(campaign.copies(), Severity::Warning)) {
    card.flag = "May be a copy";
    card.flagTint = colour::kWarning;
  } else if (check.facts.startsSolved) {
    card.flag = "Starts solved";
    card.flagTint = colour::kWarning;
  } else if (!check.facts.statesPar) {
    card.flag = "Par not saved";
    card.flagTint = colour::kWarning;
  }
  return card;
}

void PackPage::drawSide(const PackContext& context) {
  const Campaign& campaign = context.campaign;
  nextRow(px(6));
  if (std::string name = campaign.pack().name;
      textField("pack-name", nextRow(px(32), px(4)), name, {"Name the pack"}).changed) {
    Pack pack = campaign.pack();
    pack.name = name;
    context.edit("Rename pack", std::move(pack), true);
  }
  const Box where = nextRow(px(18), px(12));
  drawText(where, "Saved as you go, in " + fileNameOf(campaign.path()), smallPrint());
  if (touch("pack-path", where).hovered) tooltip(campaign.path());

  if (!campaign.trouble().empty())
    mark("pack-trouble", paragraph(campaign.trouble(), {colour::kBad, Font::Small}, px(10)),
         campaign.trouble());
  heading("Promises, for the saved files");
  const int flawed = sizeOf(campaign.flawed());
  const std::string unread = "Not known for every level";
  if (promiseRow("promise:solvable", "Solvable as meant, at par", campaign.soundness(),
                 counted(flawed, "level") + " to look at",
                 flawed > 0 || !campaign.trouble().empty() ? unread : "Some levels state no par"))
    list_ = List::Problems;
  const auto alike = std::ranges::count(campaign.copies(), Severity::Error, &PackProblem::severity);
  if (promiseRow("promise:distinct", "No two alike", campaign.distinctness(),
                 counted(alike, "pair") + " too alike", unread))
    list_ = campaign.copies().empty() ? List::Problems : List::Copies;
  const auto differInKind = [](const LevelFacts& a, const LevelFacts& b) {
    return a.kind != nullptr && b.kind != nullptr && a.kind != b.kind;
  };
  const bool mixed = std::ranges::adjacent_find(campaign.facts(), differInKind) != campaign.facts().end();
  if (promiseRow("promise:rising", mixed ? "No dip within a kind" : "No dip in difficulty", campaign.rise(),
                 counted(sizeOf(campaign.drops()), "dip"), unread))
    list_ = List::Problems;
  Box progress = nextRow(px(22), px(8));
  const std::string count = campaign.checked() < campaign.size()
                                ? fmt::format("Checked {} of {}", campaign.checked(), campaign.size())
                                : counted(campaign.size(), "level");
  mark("pack-progress", progress, count, !campaign.busy());
  flowText(progress, count, smallPrint(), px(10));
  if (campaign.checked() < campaign.size())
    drawProgress(progress, static_cast<float>(campaign.checked()) / static_cast<float>(campaign.size()));

  const auto action = [&](const char* id, const char* icon, const char* label, Look look = Look::Plain) {
    context.commands.toolButton(id, nextRow(px(30), px(6)), withIcon(icon, label), look);
  };
  action("sort-pack", icon::kSort, "Sort by difficulty");
  action("fix-all-pars", icon::kCheck, "Fix all pars…");
  nextRow(px(8));
  action("add-files", icon::kOpen, "Add level files…");
  action("generator", icon::kWand, "Generate levels…");
  nextRow(px(8));
  const editor::Playthrough::Progress* game = context.workspace.playthrough().progress();
  action("play-through", icon::kPlay, game != nullptr ? "Go on playing" : "Play it through", Look::Primary);
  if (game != nullptr) {
    Box row = nextRow(px(26), px(6));
    context.commands.toolButton("stop-playing-through", cutRight(row, px(70)), "Forget");
    drawText(row, counted(game->total(), "star") + " earned so far", smallPrint());
  }
  action("review-playtests", icon::kPlayers, "Playtest with friends");
  drawPackExport(context.commands, context.workspace);
  nextRow(px(8));
  const std::string file = fileNameOf(campaign.path());
  paragraph("To keep these promises on every build of your game, have it run:\nparsmith-cli check " +
                (file.find_first_of(" '()&;") != std::string::npos ? '"' + file + '"' : file),
            smallPrint(), px(8));
}

void PackPage::drawSwitches(const PackContext& context, Box row) {
  context.commands.toolButton("redo", cutRight(row, px(28), px(1)), icon::kRedo);
  context.commands.toolButton("undo", cutRight(row, px(28), px(10)), icon::kUndo);
  const Button add{withIcon(icon::kPlus, "New region"), Look::Quiet, true,
                   "Add a region at the end, then drag levels into it."};
  const bool adds = button("new-region", cutRight(row, buttonWidth(add.label) - px(12), px(4)), add);
  const auto segment = [&](const char* id, const char* label, List list, int count) {
    return Segment{id, count > 0 ? fmt::format("{} ({})", label, count) : label, list_ == list};
  };
  std::vector segments{
      segment("list:levels", "Levels", List::Levels, context.campaign.size()),
      segment("list:mechanics", "Mechanics", List::Mechanics, sizeOf(context.campaign.courses())),
      segment("list:problems", "Problems", List::Problems, packProblemCount(context.campaign)),
      segment("list:copies", "Copies", List::Copies, sizeOf(context.campaign.copies()))};
  if (isCompact()) segments.push_back(segment("list:curve", "Curve", List::Curve, 0));
  if (const auto picked = segmented(cutLeft(row, px(440)), segments)) list_ = static_cast<List>(*picked);
  if (!adds) return;
  Pack pack = context.campaign.pack();
  pack.regions.push_back({fmt::format("Region {}", pack.regions.size() + 1)});
  context.edit("Add region", std::move(pack));
  list_ = List::Levels;
  grid_.reveal(context.campaign.size());
}

void PackPage::draw(editor::Workspace& workspace, Commands& commands, Box box) {
  const PackContext context{workspace, *workspace.packs().campaign(), commands};
  if (const int before = std::exchange(size_, context.campaign.size());
      before > 0 && before < size_ && list_ != List::Levels && !context.campaign.history().canRedo()) {
    list_ = List::Levels;
    grid_.reveal(before);
  }
  box = padded(box, px(5));
  {
    const Region region("pack-side", sidePanel(box, px(270)));
    drawSide(context);
  }
  std::optional<int> clicked;
  if (!isCompact()) {
    const Box chart = cutTop(box, px(148), px(5));
    fill(chart, colour::kPanel, px(8));
    clicked = drawCurve(context, charted_, padded(chart, px(14), px(8)));
    if (list_ == List::Curve) list_ = List::Levels;
  }
  fill(box, colour::kPanel, px(8));
  drawSwitches(context, padded(cutTop(box, px(44)), px(14), px(8)));
  cutBottom(box, px(6));
  box = padded(box, px(2));
  if (list_ == List::Levels) {
    grid_.draw(context, box);
  } else if (list_ == List::Curve) {
    clicked = drawCurve(context, charted_, padded(box, px(12), px(4)));
  } else if (list_ == List::Mechanics) {
    if (const auto entry = drawMechanics(context.campaign, mechanicsOffset_, box)) clicked = entry;
  } else if (const Region region(list_ == List::Copies ? "pack-copies" : "pack-problems", box);
             list_ == List::Copies) {
    drawCopies(context);
  } else if (const auto entry = drawPackProblems(context)) {
    clicked = entry;
  }
  if (!clicked) return;
  list_ = List::Levels;
  grid_.reveal(*clicked);
}

}  // namespace parsmith::ui
