#pragma once

#include "app/cli/commands.hpp"

namespace parsmith::cli {

struct PlaytestOptions {
  std::string pack;
  std::string out;
  // A folder, or the name of one that is shipped. Empty for the one beside the pack.
  std::string skin;
  bool force = false;
};
ExitStatus playtest(const Inputs& inputs, const PlaytestOptions& options, const Effort& effort);

struct ReviewOptions {
  std::string pack;
  Names records;
  ReportForm form = ReportForm::Table;
  bool eachRun = false;
};
ExitStatus review(const Inputs& inputs, const ReviewOptions& options, const Effort& effort);

}  // namespace parsmith::cli
