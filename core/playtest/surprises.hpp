#pragma once

#include <optional>
#include <vector>

namespace parsmith {

struct LevelReview;

std::optional<double> medianOf(std::vector<double> values);
// Fills in each level's `surprises`.
void findSurprises(std::vector<LevelReview>& levels);

}  // namespace parsmith
