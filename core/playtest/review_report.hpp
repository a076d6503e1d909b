#pragma once

#include "core/playtest/review.hpp"

namespace parsmith {

// For each level, what `troubleOn` gave.
using Troubles = std::vector<std::vector<Trouble>>;

// Without troubles, these two have a row for each level. With them, they tell of each run.
std::string reviewAsJson(const Review& review, const Troubles& troubles);
std::string reviewAsCsv(const Review& review, const Troubles& troubles);

// "Won in 7 moves and 41 s".
std::string outcomeInWords(const ReviewedRun& run, const Schema& schema);
// "Unwinnable after step 3, B down 2." Empty if it is proven that there was no dead end.
std::string deadEndsInWords(const Trouble& trouble, const Kind& kind);

}  // namespace parsmith
