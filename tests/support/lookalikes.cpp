#include "tests/support/lookalikes.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {

// Two squares side by side, and two triangles with a link, look the same from each dot. One field has six of
// the first, and the other five and one of the second. The five can be matched up in too many ways to try.
std::pair<Level, Level> lookalikeFields() {
  const std::vector<Point> squares{{0, 0}, {100, 0}, {200, 0}, {0, 100}, {100, 100}, {200, 100}};
  const std::vector<Point> triangles{{0, 0}, {0, 80}, {60, 40}, {160, 40}, {220, 0}, {220, 80}};
  const auto fieldWith = [&](const std::vector<Point>& last, int margin) {
    Names records;
    for (int group = 0; group < 6; ++group) {
      for (const Point dot : group < 5 ? squares : last) {
        records.push_back(fmt::format(R"({{"x": {}, "y": {}, "size": "small"}})",
                                      margin + group % 2 * 320 + dot.x, margin + group / 2 * 230 + dot.y));
      }
    }
    return levelOf("chain", R"("dots": [)" + joined(records, ", ") + "]");
  };
  return {fieldWith(squares, 20), fieldWith(triangles, 60)};
}

}  // namespace parsmith::test
