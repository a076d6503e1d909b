#pragma once

#include "core/playtest/review_report.hpp"

namespace parsmith::cli {

// With troubles, it has a line for each run too.
void printReview(const Review& review, const Troubles& troubles);

}  // namespace parsmith::cli
