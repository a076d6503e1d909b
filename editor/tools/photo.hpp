#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/result.hpp"

namespace parsmith::editor {

struct Photo {
  Point size;
  // Row by row, four bytes a pixel.
  std::vector<std::uint8_t> rgba;
  // How many of the file's pixels, each way, went into one of these.
  int shrinkage = 1;
  Point sizeInFile;
};

inline constexpr std::array<std::string_view, 5> kPhotoEndings{".png", ".jpg", ".jpeg", ".bmp", ".gif"};
bool isPhotoName(const std::string& path);
// A large one is shrunk to what a screen can show, and a camera's is put the way up that it was taken.
Result<Photo> readPhoto(const std::string& path);
// The area is in the file's pixels. Small art is enlarged by whole pixels, so that it stays sharp.
Photo cutOut(const Photo& photo, Area area, int longerSide);

}  // namespace parsmith::editor
