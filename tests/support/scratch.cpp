#include "tests/support/scratch.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "core/platform/files.hpp"

namespace parsmith::test {

namespace fs = std::filesystem;

Scratch::Scratch() : folder_((fs::canonical(fs::temp_directory_path()) / "parsmith-test-XXXXXX").string()) {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(fs::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string Scratch::read(const std::string& name) const { return readFile(path(name)).value_or(""); }

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> found;
  for (const auto& entry : fs::directory_iterator(folder_)) found.push_back(entry.path().filename().string());
  std::ranges::sort(found);
  return found;
}

}  // namespace parsmith::test
