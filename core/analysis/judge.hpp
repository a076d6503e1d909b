#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/analysis/report.hpp"
#include "core/model/level.hpp"

namespace parsmith {

// Everything to tell the designer about a report, errors first.
std::vector<Problem> problemsOf(const Report& report, std::optional<int> storedPar);

// A warning, if the solution that its generator gave does not win this valid level at this par.
std::optional<Problem> checkOrigin(const Level& level, int par);

// From best to worst.
enum class Grade : std::uint8_t { Pass, Unknown, Fail };
Grade gradeOf(const Report& report, std::optional<int> storedPar);
// What keeps it from passing, in a word or two, or empty.
std::string_view flawOf(const Report& report, std::optional<int> storedPar);

}  // namespace parsmith
