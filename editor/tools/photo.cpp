#include "editor/tools/photo.hpp"

#include <libexif/exif-data.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "core/base/text.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {
namespace {

constexpr int kLongestPhotoSide = 2048;
constexpr std::int64_t kMostPhotoPixels = 120'000'000;

// Each new pixel is the mean of a square of old ones.
Photo shrunk(const std::uint8_t* rgba, Point size) {
  const int factor = (std::max(size.x, size.y) + kLongestPhotoSide - 1) / kLongestPhotoSide;
  Photo photo{{std::max(1, size.x / factor), std::max(1, size.y / factor)}, {}, factor, size};
  for (int y = 0; y < photo.size.y; ++y) {
    const std::size_t width = photo.size.x;
    std::vector<int> sums(4 * width);
    for (int row = y * factor; row < (y + 1) * factor; ++row) {
      const std::uint8_t* line = rgba + std::size_t{4} * size.x * std::min(row, size.y - 1);
      for (std::size_t x = 0; x < width * factor; ++x) {
        for (std::size_t channel = 0; channel < 4; ++channel)
          sums[4 * (x / factor) + channel] += line[4 * std::min<std::size_t>(x, size.x - 1) + channel];
      }
    }
    for (const int sum : sums) photo.rgba.push_back(static_cast<std::uint8_t>(sum / (factor * factor)));
  }
  return photo;
}

// Each pixel comes from the one that `source` names, and is clear if there is none such.
template <class Source>
Photo resampled(const Photo& photo, Point size, const Source& source) {
  Photo result{size, {}, photo.shrinkage, photo.sizeInFile};
  for (const Point pixel : Area{0, 0, size.x, size.y}.cells()) {
    const Point from = source(pixel);
    const bool inside = Area{0, 0, photo.size.x, photo.size.y}.contains(from);
    for (int channel = 0; channel < 4; ++channel)
      result.rgba.push_back(inside ? photo.rgba[4 * (from.y * photo.size.x + from.x) + channel] : 0);
  }
  return result;
}

// Exif's number, from 1 for a picture that is stored as it is seen.
int orientationOf(const std::vector<std::uint8_t>& bytes) {
  const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
      exif_data_new_from_data(bytes.data(), static_cast<unsigned>(bytes.size())), exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return entry != nullptr && entry->size >= 2
             ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
             : 1;
}

Photo upright(Photo photo, int orientation) {
  if (orientation < 2 || orientation > 8) return photo;
  const bool onItsSide = orientation > 4;
  const bool fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  return resampled(photo, onItsSide ? Point{photo.size.y, photo.size.x} : photo.size, [&](Point pixel) {
    if (onItsSide) pixel = {pixel.y, pixel.x};
    return Point{fromRight ? photo.size.x - 1 - pixel.x : pixel.x,
                 fromBottom ? photo.size.y - 1 - pixel.y : pixel.y};
  });
}

}  // namespace

bool isPhotoName(const std::string& path) {
  return std::ranges::any_of(kPhotoEndings,
                             [&](std::string_view ending) { return lowerCase(path).ends_with(ending); });
}

Result<Photo> readPhoto(const std::string& path) {
  const auto text = readFile(path);
  if (!text) return fail(text.error());
  const std::vector<std::uint8_t> bytes(text->begin(), text->end());
  const int length = static_cast<int>(bytes.size());
  Point size;
  if (stbi_info_from_memory(bytes.data(), length, &size.x, &size.y, nullptr) == 0)
    return failIn(path, {"This is not a PNG, JPEG, BMP or GIF picture."});
  if (std::int64_t{size.x} * size.y > kMostPhotoPixels)
    return failIn(path, {"The picture has over 120 million pixels."});
  const std::unique_ptr<std::uint8_t, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes.data(), length, &size.x, &size.y, nullptr, 4), stbi_image_free);
  if (!pixels || size.x < 1 || size.y < 1) return failIn(path, {"The picture is damaged."});
  return upright(shrunk(pixels.get(), size), orientationOf(bytes));
}

Photo cutOut(const Photo& photo, Area area, int longerSide) {
  const int longer = std::max({1, area.width, area.height});
  const Point size{std::max(1, area.width * longerSide / longer),
                   std::max(1, area.height * longerSide / longer)};
  return resampled(photo, size, [&](Point pixel) {
    return Point{(area.x + pixel.x * longer / longerSide) / photo.shrinkage,
                 (area.y + pixel.y * longer / longerSide) / photo.shrinkage};
  });
}

}  // namespace parsmith::editor
