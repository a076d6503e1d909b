#pragma once

#include <optional>
#include <string>

#include "core/formats/read_as.hpp"

// What the designer has said of how their files are read. It never reaches another project's.
namespace parsmith {

std::string usualLegendFolder();

// For a file's name: the same for the same text, on any machine.
std::string digestOf(std::string_view text);

// A reading is for texts of one shape in one folder. All that is pasted counts as one folder.
std::string readingFileFor(const std::string& folder, const std::string& path, const std::string& shape);
// Nothing if there is none, or it is damaged.
std::optional<ReadAs> recallReading(const std::string& file, const Catalog& kinds);
Result<void> rememberReading(const std::string& file, const ReadAs& as);

}  // namespace parsmith
