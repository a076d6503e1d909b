#include "tests/support/levels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/platform/files.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::test {
namespace {

Level build(const std::string& kind, const Names& pieces, const Names& tiles, const std::string& more) {
  Level level = levelOf(kind, R"("pieces": [])" + (more.empty() ? "" : ", " + more));
  level.layers["pieces"] = Grid(pieces);
  if (!tiles.empty()) level.layers["tiles"] = Grid(tiles);
  return level;
}

std::string hardLevelPath(const Kind& kind) { return TEST_LEVELS "/hard-" + kind.id() + ".level.json"; }

}  // namespace

Level gridlock(const Names& pieces, const Names& tiles, const std::string& more) {
  return build("gridlock", pieces, tiles, more);
}

Level klotski(const Names& pieces, Point goal, const Names& tiles, const std::string& more) {
  Level level = build("klotski", pieces, tiles, more);
  level.setPlace("goal", goal);
  return level;
}

Level heatLevel(const Names& tiles, int radius, int prisms) {
  return {.kind = findKind("heat"),
          .layers = {{"tiles", Grid(tiles)}},
          .fields = {{"radius", radius}, {"prisms", prisms}}};
}

Level levelOf(const std::string& kind, const std::string& members) {
  return readLevel(fmt::format(R"({{"kind": "{}", {}}})", kind, members)).value();
}

bool hasHardLevel(const Kind& kind) { return pathExists(hardLevelPath(kind)); }

Level hardLevel(const Kind& kind) { return readLevel(readFile(hardLevelPath(kind)).value()).value(); }

std::string keptFile(const std::string& name) { return TEST_LEVELS "/" + name; }

Level sample(const std::string& name) {
  const auto found = std::ranges::find(samples(), name, &Level::name);
  REQUIRE(found != samples().end());
  return *found;
}

Names rowsOf(const Level& level, const std::string& layer) {
  Names rows;
  for (const auto& row : level.layer(layer).rows()) rows.push_back(toUtf8(row));
  return rows;
}

std::string textOf(const Level& level) { return writeLevel(level); }

Scheduler& schedulerOf(unsigned threads) {
  static std::map<unsigned, Scheduler> schedulers;
  return schedulers.try_emplace(threads, Scheduler::Options{threads}).first->second;
}

Report grade(const Level& level, Thoroughness thoroughness) {
  return analyse(level, thoroughness, Budget(kAmple));
}

Names problemCodes(const Level& level) {
  Names codes;
  for (const Problem& problem : problemsOf(grade(level), level.par)) codes.push_back(problem.code);
  return codes;
}

PositionPtr playOut(const Level& level, const Solution& solution) {
  PositionPtr position = level.kind->play(level);
  for (const std::string& action : solution.actions) {
    const auto turn = position->play(action);
    if (!turn) return nullptr;
    position = turn->after;
  }
  return position;
}

std::string stripedBitmap(Point size) {
  std::string bytes = "BM";
  // The two headers, for 24 bits a pixel.
  for (const int word : {0, 0, 54, 40, size.x, size.y, 0x180001, 0, 0, 0, 0, 0, 0}) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
  }
  std::string row;
  for (int x = 0; x < size.x; ++x) row.append(3, x % 2 == 0 ? '\0' : '\xFF');
  row.resize((row.size() + 3) / 4 * 4);
  for (int y = 0; y < size.y; ++y) bytes += row;
  return bytes;
}

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace parsmith::test

doctest::String doctest::StringMaker<parsmith::Names>::convert(const parsmith::Names& names) {
  return ("[" + parsmith::joined(names, " | ") + "]").c_str();
}

doctest::String doctest::StringMaker<parsmith::Level>::convert(const parsmith::Level& level) {
  return level.kind ? parsmith::test::textOf(level).c_str() : "no level";
}
