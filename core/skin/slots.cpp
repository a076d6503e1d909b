#include "core/skin/slots.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/model/board_frame.hpp"
#include "core/skin/skin.hpp"

namespace parsmith {
namespace {

// One that is turned would not show which way a picture must point.
void addSlotsOf(const Scene& scene, bool isBoard, SkinSlots& slots) {
  for (const SkinSlot& slot : scene.slots) {
    if (slot.name.empty() || slot.name == kFrameSlot || slot.box.size() == Vec{}) continue;
    const auto [use, isNew] = slots.try_emplace(slot.name);
    use->second.isOnBoards = use->second.isOnBoards || isBoard;
    if (!isNew && (isBoard || slot.turn != 0)) continue;
    const auto first = scene.shapes.begin();
    const float side = std::max(slot.box.size().x, slot.box.size().y);
    use->second.picture = {Box::centred(slot.box.centre(), {side, side}),
                           {first + static_cast<std::ptrdiff_t>(slot.firstShape),
                            first + static_cast<std::ptrdiff_t>(slot.endShape)}};
  }
}

void addToolsOf(const Kind& kind, SkinSlots& slots) {
  for (const auto* tools : {&kind.schema().brushes, &kind.schema().playTools}) {
    for (const Brush& tool : *tools) addSlotsOf(tool.picture, false, slots);
  }
}

}  // namespace

SkinSlots slotsOf(const std::vector<const Level*>& levels) {
  SkinSlots slots;
  std::vector<const Kind*> kinds;
  for (const Level* level : levels) addOnce(kinds, level->kind.get());
  for (const Kind* kind : kinds) addToolsOf(*kind, slots);
  for (const Level* level : levels) addSlotsOf(level->kind->describe(*level, {}), true, slots);
  return slots;
}

std::vector<Error> gapsIn(const Skin& skin, const SkinSlots& slots, const Catalog& kinds) {
  if (skin.pictures.empty()) return {};
  SkinSlots known = slots;
  for (const KindPtr& kind : kinds.all()) {
    addToolsOf(*kind, known);
    addSlotsOf(kind->describe(kind->starter(), {}), false, known);
  }
  Names strays;
  for (const auto& [name, picture] : skin.pictures) {
    if (!known.contains(name)) strays.push_back('"' + name + '"');
  }
  Names bare;
  for (const auto& [name, use] : slots) {
    if (use.isOnBoards && !skin.pictures.contains(name) && !skin.look().colours.contains(name))
      bare.push_back(name);
  }
  std::vector<Error> gaps;
  if (!strays.empty())
    gaps.push_back(
        {fmt::format("Nothing is called {}, so a picture of that name is not used.", listed(strays, "or"))});
  if (!bare.empty())
    gaps.push_back(
        {fmt::format("The skin has no picture for {}, so the usual look is used.", listed(bare, "or"))});
  return gaps;
}

}  // namespace parsmith
