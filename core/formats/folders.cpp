#include "core/formats/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "core/analysis/pack/pack.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"

namespace parsmith {

FolderListing listFolder(const std::string& folder) {
  FolderListing listing = listFolder(folder, [](const std::string& name) {
    return name.ends_with(kLevelSuffix) || name.ends_with(kPackSuffix);
  });
  if (listing.files.empty() && listing.errors.empty())
    listing.errors.push_back({"The folder holds no " + std::string(kLevelSuffix) + " files.", folder});
  return listing;
}

FolderListing listFolder(const std::string& folder, bool (*isWanted)(const std::string& lowerCaseName)) {
  namespace fs = std::filesystem;
  FolderListing listing;
  for (std::vector<fs::path> due{folder}; !due.empty();) {
    const fs::path current = std::move(due.back());
    due.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(current, error); !error && entry != end(entry);
         entry.increment(error)) {
      const std::string name = lowerCase(entry->path().filename().string());
      if (name.starts_with('.')) continue;
      std::error_code unknown;
      if (isWanted(name)) listing.files.push_back(entry->path().string());
      // What cannot be told from a folder is tried as one, so that it is reported.
      if (!entry->is_symlink(unknown) && (entry->is_directory(unknown) || unknown))
        due.push_back(entry->path());
    }
    if (error)
      listing.errors.push_back({"Cannot read the folder: " + error.message() + ".", current.string()});
  }
  std::ranges::sort(listing.files, naturalLess);
  std::ranges::sort(listing.errors, naturalLess, &Error::file);
  return listing;
}

Result<std::vector<std::string>> filesIn(const std::string& folder) {
  FolderListing listing = listFolder(folder);
  if (!listing.errors.empty()) return fail(listing.errors.front());
  return std::move(listing.files);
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
