#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/file_reader.hpp"

// Reading with the built-in kinds, which is all that most tests need of a catalog.
namespace parsmith {

const FileReader& builtInReader();
inline const Catalog& builtInCatalog() { return builtInReader().kinds(); }
inline const Kinds& allKinds() { return builtInCatalog().all(); }
inline KindPtr findKind(std::string_view id) { return builtInCatalog().find(id); }

Result<Level> readLevel(std::string_view text);

inline Source parseSource(const std::string& path, std::string_view bytes, const ReadOptions& options = {}) {
  return builtInReader().parse(path, bytes, options);
}

inline Source readSource(const std::string& path, const ReadOptions& options = {}) {
  return builtInReader().read(path, options);
}

const std::vector<Level>& samples();

}  // namespace parsmith
