#pragma once

#include "app/cli/batch.hpp"
#include "core/analysis/advice/repair.hpp"

namespace parsmith::cli {

enum class ReportForm : std::uint8_t { Table, Json, Csv };
ExitStatus check(const Inputs& inputs, const BatchOptions& options, ReportForm form);
ExitStatus fixPar(const Inputs& inputs, BatchOptions options);

struct SuggestOptions {
  std::string level;
  Goal goal = Goal::Force;
  std::string out;
  Names require;
  bool force = false;
};
ExitStatus suggest(const Inputs& inputs, const SuggestOptions& options, const Effort& effort);

struct PlayOptions {
  std::string file;
  std::optional<std::string> keys;
  Names moves;
  bool asJson = false;
};
ExitStatus play(const Inputs& inputs, const PlayOptions& options, const Effort& effort);

struct ConvertOptions {
  std::string in;
  std::string out;
  std::string view;
  bool force = false;
};
ExitStatus convert(const Inputs& inputs, const ConvertOptions& options);

}  // namespace parsmith::cli
