#pragma once

#include <algorithm>
#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "core/base/lists.hpp"
#include "core/model/items.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {

// Tilt with all its features, as the manual words it. It changes the tiles themselves, and shares no code
// with the kind.
struct PlainPlumb {
  struct Thing {
    std::string type;
    int x = 0;
    int y = 0;
    int value = 0;
    auto operator<=>(const Thing&) const = default;
  };
  struct Ball {
    int y = 0;
    int x = 0;
    char colour = '0';
    int number = 0;
    auto operator<=>(const Ball&) const = default;
  };

  Names tiles;
  std::set<Thing> things;
  std::set<Ball> balls;
  std::string wrap;
  int barred = -1;
  int parity = 0;
  bool lost = false;
  auto operator<=>(const PlainPlumb&) const = default;

  static PlainPlumb of(const Level& level) {
    PlainPlumb plain{rowsOf(level, "tiles")};
    plain.wrap = level.fieldOr<std::string>("wrap");
    if (const auto way = directionNamed(level.fieldOr<std::string>("barred")))
      plain.barred = static_cast<int>(*way);
    for (const Record& item : itemsOf(level, "features")) {
      const auto way = directionNamed(item.text("dir"));
      plain.things.insert({item.text("type"), item.number("x").value(), item.number("y").value(),
                           way ? static_cast<int>(*way) : item.number("value").value_or(0)});
    }
    for (const Point cell : level.bounds().cells()) {
      if (const Symbol piece = level.layer("pieces").at(cell); piece != kEmpty)
        plain.balls.insert(
            {cell.y, cell.x, static_cast<char>(piece), plain.valueAt("number", cell).value_or(0)});
    }
    return plain;
  }

  std::optional<int> valueAt(const std::string& type, Point cell) const {
    const auto found = things.lower_bound({type, cell.x, cell.y, 0});
    return found != things.end() && found->type == type && Point{found->x, found->y} == cell
               ? std::optional(found->value)
               : std::nullopt;
  }
  void remove(const std::string& type, Point cell) {
    things.erase({type, cell.x, cell.y, valueAt(type, cell).value_or(0)});
  }
  char& tile(Point cell) { return tiles[cell.y][cell.x]; }
  bool won() const { return !lost && std::ranges::count(balls, 's', &Ball::colour) == sizeOf(balls); }
};

class PlainPlumbTilt {
 public:
  PlainPlumbTilt(const PlainPlumb& before, Direction way) : before_(&before), now_(before), way_(way) {
    for (const PlainPlumb::Ball& ball : before.balls) {
      Runner& runner = runners_.emplace_back(Runner{{ball.x, ball.y}, ball.colour, ball.number, way});
      if (!before.wrap.empty()) runner.seen.emplace(ball.x, ball.y, way);
    }
    std::ranges::stable_sort(runners_, std::greater(), [&](const Runner& one) {
      return one.at.x * stepOf(way).x + one.at.y * stepOf(way).y;
    });
  }

  // Nothing if it is no move.
  std::optional<PlainPlumb> play() {
    if (now_.barred == static_cast<int>(way_)) return std::nullopt;
    while (round() || convey()) {
    }
    for (std::size_t pass = 0; pass < runners_.size(); ++pass) {
      for (Runner& runner : runners_) drop(runner);
    }
    for (const Point cell : struck_) now_.remove("glass", cell);
    if (!moved_ && struck_.empty()) return std::nullopt;
    now_.balls.clear();
    for (const Runner& runner : runners_) {
      if (!runner.gone) now_.balls.insert({runner.at.y, runner.at.x, runner.colour, runner.number});
    }
    if (now_.barred >= 0) now_.barred = (now_.barred + 1) % 4;
    if (std::ranges::count(now_.things, "blink", &PlainPlumb::Thing::type) > 0) now_.parity = 1 - now_.parity;
    return now_;
  }

 private:
  struct Runner {
    Point at;
    char colour = '0';
    int number = 0;
    Direction heading = Direction::Up;
    bool halted = false;
    bool gone = false;
    bool bounced = false;
    std::set<std::tuple<int, int, Direction>> seen;
  };

  bool round() {
    std::set<const Runner*> stepped;
    for (std::size_t pass = 0; pass < runners_.size(); ++pass) {
      for (Runner& runner : runners_) {
        if (!runner.gone && !runner.halted && !stepped.contains(&runner) && step(runner))
          stepped.insert(&runner);
      }
    }
    return !stepped.empty();
  }

  bool convey() {
    bool turned = false;
    for (Runner& runner : runners_) {
      const auto way = now_.valueAt("conveyor", runner.at);
      if (runner.gone || runner.halted || !way || kDirections[*way] == runner.heading) continue;
      runner.heading = kDirections[*way];
      turned = true;
    }
    return turned;
  }

  Area board() const { return {0, 0, sizeOf(now_.tiles[0]), sizeOf(now_.tiles)}; }

  Point ahead(const Runner& runner) const {
    Point to = runner.at + stepOf(runner.heading) * (now_.valueAt("spring", runner.at) ? 2 : 1);
    if (now_.wrap == "x" || now_.wrap == "both") to.x = (to.x + board().width) % board().width;
    if (now_.wrap == "y" || now_.wrap == "both") to.y = (to.y + board().height) % board().height;
    return to;
  }

  bool isTaken(Point cell) const {
    return std::ranges::any_of(runners_,
                               [&](const Runner& runner) { return !runner.gone && runner.at == cell; });
  }

  bool isWall(const Runner& runner, Point cell) {
    const std::string gates = "^>v<";
    const auto began = [&](const auto& test) {
      return std::ranges::any_of(before_->balls,
                                 [&](const PlainPlumb::Ball& ball) { return test(Point{ball.x, ball.y}); });
    };
    if (!board().contains(cell) || now_.tile(cell) == '#') return true;
    if (contains(gates, now_.tile(cell))) return now_.tile(cell) != gates[static_cast<int>(runner.heading)];
    if (const auto door = now_.valueAt("door", cell)) return runner.colour != '0' + *door;
    if (const auto hatch = now_.valueAt("hatch", cell))
      return !began([&](Point at) { return now_.valueAt("switch", at) == hatch; });
    if (now_.valueAt("blink", cell) == now_.parity) return !began([&](Point at) { return at == cell; });
    if (now_.valueAt("glass", cell)) struck_.push_back(cell);
    return now_.valueAt("lock", cell) || now_.valueAt("glass", cell) || now_.valueAt("magnet", cell) ||
           now_.valueAt("bounce", cell);
  }

  bool step(Runner& runner) {
    if (!runner.bounced && now_.valueAt("bounce", ahead(runner))) {
      runner.bounced = true;
      runner.heading = turnedRight(runner.heading, 2);
    }
    const Point entry = ahead(runner);
    if (isWall(runner, entry) || isTaken(entry)) return false;
    Point to = entry;
    for (const auto& [type, x, y, value] : now_.things) {
      if (type == "portal" && now_.valueAt("portal", entry) == value && Point{x, y} != entry) to = {x, y};
    }
    if (isTaken(to)) return false;
    if (now_.tile(runner.at) == '%') now_.tile(runner.at) = 'x';
    runner.at = to;
    meetTile(runner);
    meetThings(runner);
    if (!runner.seen.emplace(to.x, to.y, runner.heading).second) runner.halted = true;
    return moved_ = true;
  }

  void meetTile(Runner& runner) {
    char& tile = now_.tile(runner.at);
    if (tile == 'o') runner.halted = true;
    if (tile >= 'a' && tile <= 'd' && runner.colour != 's')
      runner.colour = static_cast<char>(tile - 'a' + '0');
    if (!now_.valueAt("ice", runner.at)) drop(runner);
    if (tile != 'x') return;
    runner.gone = true;
    if (runner.colour == 's') tile = '.';
    now_.lost = now_.lost || runner.colour != 's';
  }

  void meetThings(Runner& runner) {
    if (const auto bumper = now_.valueAt("bumper", runner.at)) {
      const Point way = stepOf(runner.heading);
      runner.heading = directionOf(Point{way.y, way.x} * (*bumper == 0 ? -1 : 1));
    }
    if (const auto key = now_.valueAt("key", runner.at)) {
      now_.remove("key", runner.at);
      std::erase_if(now_.things, [&](const PlainPlumb::Thing& thing) {
        return thing.type == "lock" && thing.value == key;
      });
    }
    for (const Direction side : kDirections)
      runner.halted = runner.halted || now_.valueAt("magnet", runner.at + stepOf(side));
  }

  void drop(Runner& runner) {
    const auto isAhead = [&](const Runner& other) {
      return !other.gone && other.number >= 1 && other.number < runner.number;
    };
    if (runner.gone || now_.tile(runner.at) != runner.colour || std::ranges::any_of(runners_, isAhead))
      return;
    runner.gone = moved_ = true;
    if (now_.valueAt("plug", runner.at)) now_.tile(runner.at) = '.';
  }

  const PlainPlumb* before_;
  PlainPlumb now_;
  Direction way_;
  std::vector<Runner> runners_;
  std::vector<Point> struck_;
  bool moved_ = false;
};

}  // namespace parsmith::test
