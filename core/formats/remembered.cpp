#include "core/formats/remembered.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "core/platform/files.hpp"
#include "core/platform/system.hpp"

namespace parsmith {

std::string usualLegendFolder() { return settingsFolder() + "/legends"; }

std::string digestOf(std::string_view text) {
  const auto* bytes = reinterpret_cast<const Bytef*>(text.data());
  return fmt::format("{:08x}{:08x}", crc32_z(0, bytes, text.size()), adler32_z(1, bytes, text.size()));
}

std::string readingFileFor(const std::string& folder, const std::string& path, const std::string& shape) {
  const std::string project = pathExists(path) ? folderOf(canonicalPath(path)) : "";
  return fmt::format("{}/{}.reading.json", folder, digestOf(project + '\n' + shape));
}

std::optional<ReadAs> recallReading(const std::string& file, const Catalog& kinds) {
  const auto as = readFile(file).and_then([&](const std::string& text) { return parseReadAs(text, kinds); });
  return as ? std::optional(*as) : std::nullopt;
}

Result<void> rememberReading(const std::string& file, const ReadAs& as) {
  return makeFolders(folderOf(file)).and_then([&] { return writeFile(file, writeReadAs(as)); });
}

}  // namespace parsmith
