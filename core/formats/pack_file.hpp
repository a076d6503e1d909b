#pragma once

#include <string>
#include <string_view>

#include "core/analysis/pack/pack.hpp"
#include "core/base/result.hpp"

namespace parsmith {

// Whether the text is JSON with regions and no kind.
bool looksLikePack(std::string_view text);
Result<Pack> readPack(std::string_view text);
// One entry a line, so that a diff shows the edit.
std::string writePack(const Pack& pack);

}  // namespace parsmith
