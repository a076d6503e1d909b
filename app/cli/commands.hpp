#pragma once

#include "app/cli/batch.hpp"
#include "core/analysis/advice/repair.hpp"

namespace parsmith::cli {

enum class ReportForm : std::uint8_t { Table, Json, Csv };
ExitStatus check(const BatchOptions& options, ReportForm form);
ExitStatus fixPar(BatchOptions options);

struct SuggestOptions {
  std::string level;
  Goal goal = Goal::Force;
  std::string out;
  Names require;
  bool force = false;
};
ExitStatus suggest(const SuggestOptions& options, const Effort& effort);

struct ConvertOptions {
  std::string in;
  std::string out;
  std::string view;
  bool force = false;
};
ExitStatus convert(const ConvertOptions& options, const ReadOptions& reading);

}  // namespace parsmith::cli
