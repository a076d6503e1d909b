#include "editor/model/samples.hpp"

#include "assets/embedded.hpp"
#include "core/io/level_reader.hpp"

namespace parsmith::editor {

const std::vector<Level>& samples() {
  static const std::vector<Level> kSamples = [] {
    std::vector<Level> levels;
    for (const EmbeddedFile& file : embeddedSamples()) levels.push_back(readLevel(file.text).value());
    return levels;
  }();
  return kSamples;
}

}  // namespace parsmith::editor
