#include "core/model/skin_look.hpp"

#include <algorithm>
#include <utility>

namespace parsmith {

Scene skinned(Scene scene, const SkinLook& look, Captions captions) {
  if (look.pictures.empty() && look.colours.empty()) return scene;
  std::vector<Shape> plain = std::exchange(scene.shapes, {});
  const std::size_t floor = scene.floor;
  std::size_t next = 0;
  const auto passTo = [&](std::size_t end, bool keep) {
    while (next < end) {
      if (keep) scene.shapes.push_back(std::move(plain[next]));
      next += 1;
      if (next == floor) scene.endFloor();
    }
  };
  for (const SkinSlot& slot : std::exchange(scene.slots, {})) {
    if (slot.firstShape == slot.endShape) continue;
    passTo(slot.firstShape, true);
    const auto picture = std::ranges::find(look.pictures, slot.name);
    if (const auto colour = look.colours.find(slot.name); colour != look.colours.end())
      plain[next].colour.rgb = colour->second.rgb;
    if (picture == look.pictures.end() || (slot.isCaption && captions == Captions::Keep)) continue;
    if (slot.box.size() != Vec{}) {
      scene.add({.form = Form::Picture,
                 .colour = {0xFFFFFF, slot.opacity},
                 .box = slot.box,
                 .picture = static_cast<int>(picture - look.pictures.begin()),
                 .turn = slot.turn},
                plain[next].pick);
    }
    passTo(slot.endShape, false);
  }
  passTo(plain.size(), true);
  return scene;
}

}  // namespace parsmith
