#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "core/kind/catalog.hpp"
#include "core/model/scene.hpp"

namespace parsmith {

struct Skin;

struct SlotInUse {
  // How it looks without a skin.
  Scene picture;
  // A level shows it from the start. The rest are only among the kinds' tools.
  bool isOnBoards = false;
};
using SkinSlots = std::map<std::string, SlotInUse>;

// All that a skin could have pictures for, in a game of these levels.
SkinSlots slotsOf(const std::vector<const Level*>& levels);
// Of pictures that stand for nothing in any kind, and of things on the boards that have none.
std::vector<Error> gapsIn(const Skin& skin, const SkinSlots& slots, const Catalog& kinds);

}  // namespace parsmith
