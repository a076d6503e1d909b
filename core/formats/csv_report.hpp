#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report.hpp"
#include "core/base/result.hpp"

namespace parsmith {

// How one board fared, in few enough bytes to keep for thousands.
struct ReportRow {
  std::string source;
  std::string name;
  std::string kind;
  // Nothing if it could not be read, or has not been graded.
  std::optional<Verdict> verdict;
  std::optional<int> par;
  std::optional<int> storedPar;
  // Errors first, and without their pictures and solutions.
  std::vector<Problem> problems;

  static ReportRow of(std::string source, const Level& level, const Report& report,
                      std::vector<Problem> problems);
  static ReportRow of(const Error& unreadable);
  bool has(std::string_view code) const;
};

std::string csvReport(const std::vector<ReportRow>& rows);

}  // namespace parsmith
