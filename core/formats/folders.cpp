#include "core/formats/folders.hpp"

#include <algorithm>

#include "core/analysis/pack/pack.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/platform/files.hpp"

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
  FolderListing listing;
  for (std::vector<std::string> due{folder}; !due.empty();) {
    const std::string current = std::move(due.back());
    due.pop_back();
    const auto entries = entriesOf(current);
    if (!entries) {
      listing.errors.push_back(entries.error());
      continue;
    }
    for (const FolderEntry& entry : *entries) {
      if (entry.name.starts_with('.')) continue;
      if (isWanted(lowerCase(entry.name))) listing.files.push_back(pathFrom(current, entry.name));
      if (entry.isFolder && !entry.isLink) due.push_back(pathFrom(current, entry.name));
    }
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
