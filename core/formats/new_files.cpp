#include "core/formats/new_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/pack/pack.hpp"
#include "core/base/printable.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

Result<void> checkRoomFor(const std::string& path, std::string_view bytes, bool replace) {
  if (replace || !pathExists(path) || readFile(path) == bytes) return {};
  return failIn(path, {"The file exists, so nothing was written. --force replaces it."});
}

}  // namespace

Result<void> writeNewFile(const std::string& path, std::string_view bytes, bool replace) {
  return checkRoomFor(path, bytes, replace).and_then([&] { return writeFile(path, bytes); });
}

Result<void> writeFiles(const std::string& folder, const std::vector<NewFile>& files, bool replace) {
  const std::string prefix = folder.ends_with('/') ? folder : folder + "/";
  for (const NewFile& file : files) {
    if (auto room = checkRoomFor(prefix + file.name, file.bytes, replace); !room) return room;
  }
  return makeFolders(folder).and_then([&] { return writeTogether(prefix, files); });
}

std::string withSuffix(std::string path, std::string_view suffix) {
  if (lowerCase(path).ends_with(suffix)) return path;
  const std::size_t lastDot = suffix.rfind('.');
  for (const std::string_view half : {suffix.substr(lastDot), suffix.substr(0, lastDot)}) {
    if (lowerCase(path).ends_with(half)) path.resize(path.size() - half.size());
  }
  return path += suffix;
}

std::string besideFile(const std::string& path, std::string_view suffix) {
  const std::string name = lowerCase(fileNameOf(path));
  std::size_t ending = name.size() - std::min(name.size(), name.rfind('.'));
  for (const std::string_view known : {kLevelSuffix, kPackSuffix})
    ending = name.ends_with(known) ? known.size() : ending;
  return path.substr(0, path.size() - ending).append(suffix);
}

std::string stemOf(std::string_view title) {
  constexpr std::size_t kLongest = 50;
  std::u32string stem;
  for (const char32_t c : fromUtf8(lowerCase(title)).substr(0, kLongest)) {
    const bool kept = (c >= 0x80 && !isControl(c)) || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    if (kept || (!stem.empty() && stem.back() != '-')) stem += kept ? c : U'-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (stem.empty()) return "untitled";
  // On every system, so that a pack can move to Windows.
  return toUtf8(stem) + (whyNotOnWindows(toUtf8(stem)).empty() ? "" : "-1");
}

std::string unusedPath(const std::string& folder, const std::string& stem, std::string_view suffix) {
  std::string path = fmt::format("{}/{}{}", folder, stem, suffix);
  for (int copy = 2; pathExists(path); ++copy) path = fmt::format("{}/{}-{}{}", folder, stem, copy, suffix);
  return path;
}

}  // namespace parsmith
