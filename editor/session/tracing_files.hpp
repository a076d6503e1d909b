#pragma once

#include <optional>
#include <string>

#include "editor/tools/tracing.hpp"

// A traced picture in the journal, beside a level's file.
namespace parsmith::editor {

// Only what differs from `before` is written. With no tracing, its files are removed.
Result<void> writeTracing(const std::string& levelFile, const std::optional<Tracing>& tracing,
                          const std::optional<Tracing>& before);
std::optional<Tracing> readTracing(const std::string& levelFile);

}  // namespace parsmith::editor
