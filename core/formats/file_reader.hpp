#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/source.hpp"

namespace parsmith {

// Reads any file, with the kinds and formats that a run knows. It is a value, as a catalog is.
class FileReader {
 public:
  explicit FileReader(Catalog kinds);

  const Catalog& kinds() const { return kinds_; }
  Catalog& kinds() { return kinds_; }
  // It is tried before those that are there already.
  void addFormat(FormatPtr format) { formats_.insert(formats_.begin(), std::move(format)); }

  // The first format that recognises it reads it. What cannot be read is listed in `errors`.
  Source parse(const std::string& path, std::string_view bytes, const ReadOptions& options = {}) const;
  Source read(const std::string& path, const ReadOptions& options = {}) const;

 private:
  Catalog kinds_;
  std::vector<FormatPtr> formats_;
};

Error listedIn(Error error, const std::string& packPath);
// What keeps a file from being an entry of that pack. Each error names the pack too.
std::vector<Error> errorsAsEntry(const Source& source, const std::string& packPath);

}  // namespace parsmith
