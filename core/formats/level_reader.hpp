#pragma once

#include <string_view>

#include "core/base/result.hpp"
#include "core/formats/json_text.hpp"
#include "core/kind/catalog.hpp"

namespace parsmith {

inline constexpr std::string_view kLevelSuffix = ".level.json";
// Its name or, if it has none, that of its file. It may be empty.
std::string titleOf(const Level& level, const std::string& path);

// The game that a file carries as a list of lines.
Result<KindPtr> readRules(const JsonText::Member& rules, const Language& language);
// Fails only if the text is no level at all. One that breaks its kind's rules is read as it is.
Result<Level> readLevel(std::string_view text, const Catalog& kinds);

}  // namespace parsmith
