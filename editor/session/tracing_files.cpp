#include "editor/session/tracing_files.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <sstream>

#include "core/platform/files.hpp"

namespace parsmith::editor {
namespace {

// Its width and height on a line, and then its pixels. The file that it came from may be gone by then.
constexpr const char* kPixelsEnding = ".pixels";
// Its strength, whether it is being placed, and its corners. These change far more often.
constexpr const char* kPlaceEnding = ".place";

}  // namespace

Result<void> writeTracing(const std::string& levelFile, const std::optional<Tracing>& tracing,
                          const std::optional<Tracing>& before) {
  if (tracing == before) return {};
  if (!tracing) {
    for (const char* ending : {kPixelsEnding, kPlaceEnding}) std::remove((levelFile + ending).c_str());
    return {};
  }
  if (!before || before->photo() != tracing->photo()) {
    const Photo& photo = *tracing->photo();
    std::string bytes = fmt::format("{} {}\n", photo.size.x, photo.size.y);
    bytes.append(photo.rgba.begin(), photo.rgba.end());
    if (auto done = writeFile(levelFile + kPixelsEnding, bytes); !done) return done;
  }
  std::string place = fmt::format("{} {:d}", tracing->strength, tracing->placing);
  for (const Vec corner : tracing->corners()) place += fmt::format(" {} {}", corner.x, corner.y);
  return writeFile(levelFile + kPlaceEnding, place);
}

std::optional<Tracing> readTracing(const std::string& levelFile) {
  const std::string bytes = readFile(levelFile + kPixelsEnding).value_or("");
  const std::string_view pixels = std::string_view(bytes).substr(bytes.find('\n') + 1);
  Point size;
  std::istringstream(bytes.substr(0, bytes.size() - pixels.size())) >> size.x >> size.y;
  if (size.x < 1 || size.y < 1 || pixels.size() != std::size_t{4} * size.x * size.y) return std::nullopt;

  int strength = 0;
  bool placing = false;
  std::array<Vec, 4> corners;
  std::istringstream place(readFile(levelFile + kPlaceEnding).value_or(""));
  place >> strength >> placing;
  for (Vec& corner : corners) place >> corner.x >> corner.y;
  if (!place) return std::nullopt;

  Tracing tracing({size, {pixels.begin(), pixels.end()}, 1, size}, {{}, {4, 4}});
  tracing.setCorners(corners);
  tracing.strength = strength;
  tracing.placing = placing;
  return tracing;
}

}  // namespace parsmith::editor
