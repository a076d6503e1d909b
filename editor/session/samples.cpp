#include "editor/session/samples.hpp"

#include "assets/embedded.hpp"
#include "core/analysis/pack/pack.hpp"
#include "core/formats/level_reader.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {

std::vector<Level> samplesOf(const Catalog& kinds) {
  std::vector<Level> levels;
  for (const EmbeddedFile& file : embeddedSamples()) {
    if (!file.path.ends_with(kLevelSuffix)) continue;
    if (auto level = readLevel(file.text, kinds)) levels.push_back(std::move(*level));
  }
  return levels;
}

Result<std::string> copySamplePack(const Kind& kind, const std::string& folder) {
  const std::string& id = kind.id();
  const std::string prefix = folder + "/" + id + "/";
  if (auto made = makeFolders(prefix); !made) return fail(made.error());
  for (const EmbeddedFile& file : embeddedSamples()) {
    const std::string path = prefix + fileNameOf(std::string(file.path));
    if (!file.path.starts_with("samples/" + id + "/") || pathExists(path)) continue;
    if (auto written = writeFile(path, file.text); !written) return fail(written.error());
  }
  return prefix + id + std::string(kPackSuffix);
}

}  // namespace parsmith::editor
