// The part of files.hpp that only looks at text.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

// On Windows, a path that is made from a plain string takes it for some other encoding.
std::filesystem::path pathOf(const std::string& text) { return std::u8string(text.begin(), text.end()); }

std::string textOf(const std::filesystem::path& path) {
  const std::u8string native = path.u8string();
  std::string text(native.begin(), native.end());
  std::ranges::replace(text, static_cast<char>(std::filesystem::path::preferred_separator), '/');
  return text;
}

bool isDeviceName(std::string_view stem) {
  const bool isPort = stem.starts_with("com") || stem.starts_with("lpt");
  const std::u32string number = isPort ? fromUtf8(stem.substr(3)) : U"";
  return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
         (number.size() == 1 && contains(std::u32string_view(U"123456789¹²³"), number.front()));
}

}  // namespace

std::string fileNameOf(const std::string& path) { return textOf(pathOf(path).filename()); }
std::string folderOf(const std::string& path) { return textOf(pathOf(path).parent_path()); }
std::string pathFrom(const std::string& folder, const std::string& path) {
  return textOf(pathOf(folder) / pathOf(path));
}
std::string wayFrom(const std::string& folder, const std::string& path) {
  return textOf(pathOf(path).lexically_proximate(pathOf(folder)));
}
std::string normalPath(const std::string& path) { return textOf(pathOf(path).lexically_normal()); }

std::string whyNotOnWindows(std::string_view name) {
  const std::string_view stem = trimmed(name.substr(0, name.find('.')));
  if (isDeviceName(lowerCase(stem))) return fmt::format("Windows keeps the name {} for a device", stem);
  if (name.find_first_of(R"(<>:"\|?*)") != std::string_view::npos)
    return R"(Windows allows none of < > : " \ | ? * in a name)";
  return name.ends_with('.') || name.ends_with(' ') ? "Windows allows no dot or space at the end of a name"
                                                    : "";
}

}  // namespace parsmith
