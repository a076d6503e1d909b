#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/model/level.hpp"

namespace parsmith {

enum class PictureFormat : std::uint8_t { Svg, Png, Pdf };

inline constexpr int kSmallestPicture = 16;
inline constexpr int kLargestPicture = 8192;

// The level as play starts, which gives nothing away.
inline constexpr const char* kPlayersView = "player";

struct PictureRequest {
  PictureFormat format = PictureFormat::Svg;
  // As a person types it: a view's name, or a layer's number from 1. Empty for the usual picture.
  std::string view;
  // Along the longer side.
  int pixels = 1024;
  // A net to cut out, which has a size of its own.
  bool printable = false;
};

std::string_view suffixOf(PictureFormat format);
// By the ending of a file's name.
std::optional<PictureFormat> pictureFormatOf(std::string_view path);
// The file's bytes. A broken level has a picture too.
Result<std::string> pictureOf(const Level& level, const PictureRequest& request);

}  // namespace parsmith
