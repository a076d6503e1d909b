#include "core/formats/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "core/analysis/pack/pack.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"

namespace parsmith {

Result<std::vector<std::string>> filesIn(const std::string& folder) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const std::string name = lowerCase(entry->path().filename().string());
    if (name.starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (name.ends_with(kLevelSuffix) || name.ends_with(kPackSuffix)) {
      files.push_back(entry->path().string());
    }
  }
  if (error) return failIn(folder, {"Cannot read all of the folder: " + error.message() + "."});
  if (files.empty()) return failIn(folder, {"The folder holds no " + std::string(kLevelSuffix) + " files."});
  std::ranges::sort(files, naturalLess);
  return files;
}

std::string naturalKey(std::string_view text) {
  std::string key;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
    if (digits > 0 && digits < 12) key.append(12 - digits, '0');
    key += text.substr(at, std::max<std::size_t>(digits, 1));
    at += std::max<std::size_t>(digits, 1);
  }
  return lowerCase(key);
}

bool naturalLess(std::string_view a, std::string_view b) {
  return std::pair(naturalKey(a), a) < std::pair(naturalKey(b), b);
}

}  // namespace parsmith
