#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/pack/promises.hpp"
#include "core/base/result.hpp"

namespace parsmith {

class FileReader;
class Scheduler;

inline constexpr std::string_view kGameSuffix = ".game.json";

struct PackExport {
  // The game's file. There is none unless every level is proven and passes.
  std::optional<std::string> bytes;
  int levelCount = 0;
  std::vector<Error> unreadable;
  // Why each level that fails or is unproven does so, and the worst of them.
  std::vector<Error> refusals;
  Grade levels = Grade::Pass;
  // Of the pack as a whole. They do not stop the export.
  std::vector<PackProblem> problems;
};

struct ExportEffort {
  // For each level.
  Limits limits;
  Control* control = nullptr;
  // Is told how many levels are done, and of how many.
  std::function<void(std::size_t, std::size_t)> progress;
};

// Reads the pack's levels from their files, and proves each afresh.
PackExport exportPack(const FileReader& reader, const std::string& packPath, Pack pack, Scheduler& scheduler,
                      const ExportEffort& effort);
// Refuses a file that is, or would be taken for, a level or a pack.
Result<void> checkExportPath(const std::string& packPath, const Pack& pack, const std::string& path);

}  // namespace parsmith
