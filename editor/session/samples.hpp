#pragma once

#include <vector>

#include "core/base/result.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {

// The levels that ship with the editor, each kind's in teaching order.
std::vector<Level> samplesOf(const Catalog& kinds);
// Writes a kind's sample pack under the folder, but for files that are there already. Returns the pack's
// path.
Result<std::string> copySamplePack(const Kind& kind, const std::string& folder);

}  // namespace parsmith::editor
