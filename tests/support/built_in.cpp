#include "tests/support/built_in.hpp"

#include "core/formats/level_reader.hpp"
#include "core/kinds/built_in/built_in.hpp"
#include "editor/session/samples.hpp"

namespace parsmith {

const FileReader& builtInReader() {
  static const FileReader kReader(builtInKinds());
  return kReader;
}

Result<Level> readLevel(std::string_view text) { return readLevel(text, builtInCatalog()); }

const std::vector<Level>& samples() {
  static const std::vector<Level> kSamples = editor::samplesOf(builtInCatalog());
  return kSamples;
}

}  // namespace parsmith
