#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/model/scene.hpp"

namespace parsmith {

// What a skin does to a board. The pixels are the painter's business.
struct SkinLook {
  // The slots that it has pictures for. A shape's `picture` is a place in this list.
  std::vector<std::string> pictures;
  // By slot. Each is for the slot's first shape, unless there is a picture.
  std::map<std::string, Colour> colours;
};

enum class Captions : std::uint8_t { Keep, Hide };

Scene skinned(Scene scene, const SkinLook& look, Captions captions);

}  // namespace parsmith
