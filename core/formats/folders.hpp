#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace parsmith {

struct FolderListing {
  // Every level file and pack in a folder and the folders within it, in natural order: 2 comes before 10.
  std::vector<std::string> files;
  // One for each folder that cannot be read, or one to say that there are no such files.
  std::vector<Error> errors;
};
FolderListing listFolder(const std::string& folder);
// Of other files. It is no error if there are none.
FolderListing listFolder(const std::string& folder, bool (*isWanted)(const std::string& lowerCaseName));
// All of them, or the first error.
Result<std::vector<std::string>> filesIn(const std::string& folder);

bool naturalLess(std::string_view a, std::string_view b);
// Lower case, with each run of digits padded so that text order is number order.
std::string naturalKey(std::string_view text);

}  // namespace parsmith
