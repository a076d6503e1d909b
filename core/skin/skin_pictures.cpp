#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>

#include "core/skin/skin.hpp"

namespace parsmith {
namespace {

constexpr int kLongestReadSide = 4096;
constexpr int kLongestKeptSide = 256;
constexpr int kLongestSharpSide = 64;

SkinPicture fitted(const std::uint8_t* rgba, Point size, int longestSide) {
  const int longer = std::max(size.x, size.y);
  const int kept = std::min(longer, longestSide);
  SkinPicture picture{{std::max(1, size.x * kept / longer), std::max(1, size.y * kept / longer)}};
  picture.isSharp = kept == longer && longer <= kLongestSharpSide;
  picture.rgba.assign(rgba, rgba + std::size_t{4} * picture.size.x * picture.size.y);
  if (kept < longer)
    stbir_resize_uint8_srgb(rgba, size.x, size.y, 0, picture.rgba.data(), picture.size.x, picture.size.y, 0,
                            4, 3, 0);
  return picture;
}

}  // namespace

Result<SkinPicture> readSkinPicture(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  Point size;
  if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0)
    return fail({"This is not a PNG, JPEG, BMP or GIF picture."});
  // A BMP that is stored from the top down has a negative height.
  if (std::max({size.x, size.y}) > kLongestReadSide || size.y < -kLongestReadSide)
    return fail({"A picture may be at most 4,096 pixels a side."});
  const std::unique_ptr<std::uint8_t, void (*)(void*)> pixels(
      stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!pixels || size.x < 1 || size.y < 1) return fail({"The picture is damaged."});
  return fitted(pixels.get(), size, kLongestKeptSide);
}

std::string pngOf(const SkinPicture& picture, int longestSide) {
  const SkinPicture small = fitted(picture.rgba.data(), picture.size, longestSide);
  std::string png;
  const auto take = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
  };
  stbi_write_png_to_func(take, &png, small.size.x, small.size.y, 4, small.rgba.data(), 0);
  return png;
}

}  // namespace parsmith
