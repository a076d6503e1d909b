#include "tests/support/scratch.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>

#include "core/platform/files.hpp"

namespace parsmith::test {

Scratch::Scratch() {
  const std::string temporary = canonicalPath(std::filesystem::temp_directory_path().string());
  folder_ = pathFrom(temporary, "parsmith-test-" + std::to_string(std::random_device()()));
  if (!makeNewFolder(folder_)) throw std::runtime_error("cannot make " + folder_);
}

Scratch::~Scratch() { removeFolder(folder_); }

// In place, as most programs save.
std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  const std::string file = path(name);
  std::ignore = makeFolders(folderOf(file));
  std::ofstream(std::filesystem::path(std::u8string(file.begin(), file.end())), std::ios::binary) << bytes;
  return file;
}

std::string Scratch::read(const std::string& name) const { return readFile(path(name)).value_or(""); }

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> found;
  const auto entries = entriesOf(folder_).value();
  found.reserve(entries.size());
  for (const FolderEntry& entry : entries) found.push_back(entry.name);
  std::ranges::sort(found);
  return found;
}

}  // namespace parsmith::test
