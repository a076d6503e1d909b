#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/ui/pages/pack_page.hpp"

namespace parsmith::ui {
namespace {

// The notes of the picked entries, read and changed together.
struct PickedNotes {
  const PackContext* context;
  const PickedEntries* names;

  bool all(const std::function<bool(const LevelNotes&)>& test) const {
    return std::ranges::all_of(
        *names, [&](const std::string& name) { return test(context->campaign.pack().notesOn(name)); });
  }

  void change(std::string what, const std::function<void(LevelNotes&)>& edit, bool amend = false) const {
    Pack pack = context->campaign.pack();
    for (const std::string& name : *names) {
      LevelNotes notes = pack.notesOn(name);
      edit(notes);
      pack.setNotes(name, std::move(notes));
    }
    context->edit(std::move(what), std::move(pack), amend);
  }
};

void statusRows(const PickedNotes& picked) {
  Names statuses{""};
  statuses.insert(statuses.end(), kStatuses.begin(), kStatuses.end());
  std::vector<Segment> segments;
  segments.reserve(statuses.size());
  for (const std::string& status : statuses) {
    segments.push_back({"status:" + status, status.empty() ? "None" : capitalised(status),
                        picked.all([&](const LevelNotes& notes) { return notes.status == status; })});
  }
  drawText(nextRow(px(20)), "Status", smallPrint());
  if (const auto chosen = segmented(nextRow(px(28), px(8)), segments))
    picked.change("Change status", [&](LevelNotes& notes) { notes.status = statuses[*chosen]; });
  bool isBreather = picked.all(&LevelNotes::isBreather);
  if (checkbox("breather", nextRow(px(24)), "Breather", isBreather))
    picked.change("Change breathers", [&](LevelNotes& notes) { notes.isBreather = isBreather; });
  paragraph("It may be easier than the level before it, and Sort leaves it in its place.", smallPrint(),
            px(10));
}

void tagRows(const PickedNotes& picked) {
  std::set<std::string> tags;
  for (const auto& [name, notes] : picked.context->campaign.pack().notes)
    tags.insert(notes.tags.begin(), notes.tags.end());
  drawText(nextRow(px(20)), "Tags", smallPrint());
  Flow flow(px(24));
  for (const std::string& tag : tags) {
    const bool allHaveIt = picked.all([&](const LevelNotes& notes) { return contains(notes.tags, tag); });
    if (!chip("tag:" + tag, flow.next(std::min(chipWidth(tag), px(220))),
              {tag, allHaveIt, allHaveIt ? "Take it off." : "Put it on."}))
      continue;
    picked.change("Change tags", [&](LevelNotes& notes) {
      std::erase(notes.tags, tag);
      if (!allHaveIt) notes.tags.push_back(tag);
    });
  }
  const auto typed = settledField("new-tag", nextRow(px(28), px(10)), "", "Type a new tag");
  if (typed && !trimmed(*typed).empty())
    picked.change("Add a tag", [&](LevelNotes& notes) { addOnce(notes.tags, std::string(trimmed(*typed))); });
}

void notesRows(const PickedNotes& picked) {
  const std::string& name = *picked.names->begin();
  std::string text = picked.context->campaign.pack().notesOn(name).text;
  drawText(nextRow(px(20)), "Notes, which players never see", smallPrint());
  const Box field = nextRow(px(28), px(4));
  if (textField("level-notes:" + name, field, text, {"Anything to remember"}).changed)
    picked.change("Change the notes on " + name, [&](LevelNotes& notes) { notes.text = text; }, true);
  if (measure(text).x > field.size().x - px(16)) paragraph(text, smallPrint(), px(4));
  nextRow(px(6));
}

void regionRows(const PackContext& context, const PickedEntries& picked) {
  const Pack& pack = context.campaign.pack();
  if (pack.regions.size() < 2) return;
  drawText(nextRow(px(20)), "Move to the end of", smallPrint());
  Flow flow(px(24));
  for (int region = 0; region < sizeOf(pack.regions); ++region) {
    const std::string name =
        pack.regions[region].name.empty() ? fmt::format("Region {}", region + 1) : pack.regions[region].name;
    if (chip(fmt::format("move-to:{}", region), flow.next(std::min(chipWidth(name), px(220))), {name}))
      context.edit("Move " + counted(sizeOf(picked), "level"),
                   editor::withEntriesAtEndOf(pack, picked, region));
  }
  nextRow(px(6));
}

}  // namespace

void drawPicked(const PackContext& context, PickedEntries& picked, Box box) {
  const editor::Campaign& campaign = context.campaign;
  // Some may have left the pack.
  PickedEntries listed;
  int last = 0;
  for (int entry = 0; entry < campaign.size(); ++entry) {
    if (picked.contains(campaign.entry(entry))) listed.insert(campaign.entry(last = entry));
  }
  picked = listed;
  if (picked.empty()) return;
  fill({box.min, {box.min.x + 1, box.max.y}}, colour::kLine);
  const Region region("picked-entries", box);
  Box title = nextRow(px(28), px(6));
  if (button("pick-none", cutRight(title, px(28)), {icon::kClose, Look::Quiet, true, "Select none."}))
    picked.clear();
  const std::string words = listed.size() == 1 ? campaign.nameOf(last) : counted(sizeOf(listed), "level");
  drawText(title, words, {colour::kText, Font::Strong});
  mark("picked", title, words);
  const PickedNotes notes{&context, &listed};
  statusRows(notes);
  tagRows(notes);
  if (listed.size() == 1) notesRows(notes);
  regionRows(context, listed);
  if (button("remove-picked", nextRow(px(28), px(6)),
             {"Take out of the pack", Look::Plain, true, "The files stay."}))
    context.edit("Remove " + words, editor::withoutEntries(campaign.pack(), listed));
}

}  // namespace parsmith::ui
