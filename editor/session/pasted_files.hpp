#pragma once

#include <string>
#include <vector>

#include "editor/batch/batch.hpp"

// The batch's pasted rows in the journal. They are kept as they were read, with all that the reader had to
// say, since their text might be read another way the next time.
namespace parsmith::editor {

// With no rows, the files are removed.
Result<void> writePasted(const std::string& folder, const Batch::PastedRows& rows);
// Adds a source for each paste. Returns false, and adds nothing, unless there are some and all can be read.
bool readPasted(const std::string& folder, const Catalog& kinds, std::vector<Source>& pastes);
bool holdsPasted(const std::string& folder);

}  // namespace parsmith::editor
