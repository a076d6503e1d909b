#pragma once

#include <optional>
#include <string>

#include "core/analysis/report.hpp"

namespace parsmith {

// What one edit does to a level, as proven by solving it afresh.
struct Effect {
  Verdict before = Verdict::Unknown;
  Verdict after = Verdict::Unknown;
  std::optional<int> par;
  // 0 unless both levels have a par.
  int parChange = 0;
  bool opensBypass = false;
  bool closesBypass = false;
  // It takes away something that the level requires, and the demand with it.
  bool dropsDemand = false;
  // A search ran out, so there may be more to it.
  bool unsettled = false;

  bool isNothing() const {
    return !unsettled && before == after && parChange == 0 && !opensBypass && !closesBypass && !dropsDemand;
  }
  // "Par goes up by 2, to 7, and it opens a bypass."
  std::string describe() const;
  friend bool operator==(const Effect&, const Effect&) = default;
};

// Whether par and the intent are settled, as they must be before anything is compared with them.
bool isBaseline(const Report& report);
Effect effectOf(const Report& baseline, const Level& edited, const Budget& budget);

}  // namespace parsmith
