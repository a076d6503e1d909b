#pragma once

#include <string>
#include <string_view>

#include "core/analysis/generate/stages.hpp"
#include "core/base/result.hpp"

namespace parsmith {

inline constexpr std::string_view kStagesSuffix = ".stages.json";

// It checks only the file's form. Whether the kind can make the stages is for `faultIn` to say.
Result<StageList> readStages(std::string_view text);
Result<StageList> readStagesFile(const std::string& path);
std::string writeStages(const StageList& list);

}  // namespace parsmith
