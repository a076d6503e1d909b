#pragma once

#include <string>
#include <vector>

namespace parsmith::test {

// An empty folder that goes, with all that is in it, when this does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::string& folder() const { return folder_; }
  std::string path(const std::string& name) const { return folder_ + "/" + name; }
  // Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes) const;
  // Empty if there is no such file.
  std::string read(const std::string& name) const;
  // Sorted, hidden ones too.
  std::vector<std::string> names() const;

 private:
  std::string folder_;
};

}  // namespace parsmith::test
