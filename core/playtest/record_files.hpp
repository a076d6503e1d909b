#pragma once

#include "core/model/level.hpp"
#include "core/playtest/record.hpp"

namespace parsmith {

class Scheduler;

struct Records {
  // In the order of their files, and each once.
  std::vector<PlayRecord> all;
  int repeats = 0;
  std::vector<Error> errors;
};

// It allows for the number that a browser adds to a second download: "Ann.playtest (1).json".
bool isRecordName(const std::string& lowerCaseName);
// Each path is a record, a folder of them, or "-" for standard input.
Records readRecords(const Names& paths, Scheduler& scheduler);

}  // namespace parsmith
