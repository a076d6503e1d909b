#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/base/lists.hpp"
#include "core/export/pack_export.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/source.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/play/stars.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/packs.hpp"

namespace parsmith::test {
namespace {

using Json = nlohmann::json;

PackExport exported(const std::vector<Level>& levels, Limits limits = kAmple) {
  const Scratch scratch;
  const std::string path = writePackOf(scratch, levels);
  return exportPack(builtInReader(), path, readSource(path).pack.value(), schedulerOf(1), {limits});
}

Json exportedLevels(const std::vector<Level>& levels) {
  return Json::parse(exported(levels).bytes.value()).at("regions").at(0).at("levels");
}

std::vector<Level> firstOfEachKind() {
  std::vector<Level> levels{sample("Sugar lump"), sample("Mixed company")};
  for (const KindPtr& kind : allKinds()) levels.push_back(*std::ranges::find(samples(), kind, &Level::kind));
  return levels;
}

TEST_CASE("an export is recognised, and each of its levels has the par that it had") {
  const std::vector<Level> levels = firstOfEachKind();
  const Source source = parseSource("a.game.json", exported(levels).bytes.value());
  REQUIRE(source.boards.size() == levels.size());
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const Grading grading = gradeBoard(source.boards[i], {Thoroughness::Par, kAmple});
    CHECK(grading.report.par() == levels[i].par);
    CHECK(grading.report.faults.empty());
  }
  CHECK_FALSE(source.bytesWithPars(Pars(levels.size(), 1)).has_value());
}

// Notes the type, or the keys, of what stands at each path. A C# class needs there to be only one.
void noteShapes(const Json& value, const std::string& path,
                std::map<std::string, std::set<std::string>>& shapes) {
  std::string shape = value.is_number_float() ? "float" : value.type_name();
  if (value.is_structured()) {
    for (const auto& member : value.items()) {
      if (value.is_object()) shape += " " + member.key();
      noteShapes(member.value(), path + (value.is_object() ? "." + member.key() : "[]"), shapes);
    }
  }
  shapes[path].insert(shape);
}

TEST_CASE("a game's file has one shape for all kinds, and nothing that JsonUtility cannot read") {
  const std::string keywords =
      " abstract as base bool break byte case catch char checked class const continue decimal default "
      "delegate "
      "do double else enum event explicit extern false finally fixed float for foreach goto if implicit in "
      "int "
      "interface internal is lock long namespace new null object operator out override params private "
      "protected "
      "public readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this "
      "throw "
      "true try typeof uint ulong unchecked unsafe ushort using virtual void volatile while ";
  std::map<std::string, std::set<std::string>> shapes;
  noteShapes(Json::parse(exported(firstOfEachKind()).bytes.value()), "", shapes);
  CHECK(shapes.contains(".regions[].levels[].arrows[].isLong"));
  for (const auto& entry : shapes) {
    const std::string& path = entry.first;
    INFO(path);
    CHECK(entry.second.size() == 1);
    CHECK_FALSE(entry.second.contains("null"));
    CHECK_FALSE(mentions(path, "[][]"));
    CHECK_FALSE(mentions(keywords, " " + path.substr(path.rfind('.') + 1) + " "));
  }
}

TEST_CASE("each exported board is the same puzzle, and its solution wins it at par") {
  const auto levels = firstOfEachKind();
  const Json all = exportedLevels(levels);
  REQUIRE(all.size() == levels.size());
  for (std::size_t i = 0; i < levels.size(); ++i) {
    Json json = all[i];
    INFO(levels[i].name);
    for (Json& arrow : json["arrows"]) arrow["long"] = arrow["isLong"];
    const Level level = readLevel(json.dump()).value();
    CHECK(level.par == levels[i].par);
    CHECK(grade(level, Thoroughness::Par).par() == level.par);
    const PositionPtr end = playOut(level, {json["solution"].get<Names>()});
    REQUIRE(end != nullptr);
    CHECK(end->standing() == Standing::Won);
    CHECK(end->cost() == json["threeStars"].get<int>());
    const int twoStars = json["twoStars"].get<int>();
    CHECK(starsEarned(level.kind->schema(), end->cost(), twoStars) == 2);
    CHECK(starsEarned(level.kind->schema(), end->cost(), twoStars + 1) == 1);
  }
}

TEST_CASE("an export writes out what a level file may leave unsaid") {
  const Json levels = exportedLevels(
      {gridlock({"...B", "AA.B", "....", "...."}), levelOf("chain", R"("dots": [{"x": 50.5, "y": 60}])"),
       levelOf("clear", R"("tiles": ["...", "..."], "blocks": [{"x": 0, "y": 0, "dir": "up"}],
                           "snakes": [{"x": 0, "y": 1, "path": "rr"}])"),
       levelOf("heat", R"("tiles": ["S......C"])"),
       levelOf("cube", R"("tiles": ["..00....", "..00....", "006C0000", "00390000", "..00....", "..00...."],
                          "pins": ["..*.....", "........", "........", "........", "........", "........"])")});
  CHECK(levels[0]["par"] == 2);
  CHECK(levels[0]["exit"] == "right");
  CHECK(levels[0]["tiles"] == Json(Names(4, "....")));
  CHECK(levels[1]["dots"] == Json::parse(R"([{"x": 50.5, "y": 60, "size": "normal"}])"));
  CHECK(levels[2]["blocks"] ==
        Json::parse(R"([{"x": 0, "y": 0, "z": 0, "w": 1, "h": 1, "d": 1, "dir": "up"}])"));
  CHECK(levels[2]["snakes"][0]["path"] == "RR");
  CHECK(levels[2]["depth"] == 1);
  CHECK(levels[3]["radius"] == 4);
  CHECK(levels[4]["start"][2] == "006c0000");
  CHECK(levels[4]["pins"][2] == "*......*");
}

TEST_CASE("the seam table joins a cube's drawing over all twelve edges") {
  const Json cube = exportedLevels({sample("Ring road")}).at(0);
  const Json& seams = cube["seams"];
  CHECK(sizeOf(seams) == 24 * cube["width"].get<int>());
  const auto carries = [&](int x, int y, const std::string& edge) {
    const int tile = std::stoi(cube["tiles"][y].get<std::string>().substr(x, 1), nullptr, 16);
    return (tile >> static_cast<int>(directionNamed(edge).value()) & 1) != 0;
  };
  int crossings = 0;
  for (const Json& seam : seams) {
    const Json back{{"x", seam["toX"]}, {"y", seam["toY"]}, {"edge", seam["toEdge"]},
                    {"toX", seam["x"]}, {"toY", seam["y"]}, {"toEdge", seam["edge"]}};
    CHECK(contains(seams, back));
    const bool crosses = carries(seam["x"], seam["y"], seam["edge"]);
    CHECK(crosses == carries(seam["toX"], seam["toY"], seam["toEdge"]));
    crossings += crosses ? 1 : 0;
  }
  CHECK(crossings > 0);
}

TEST_CASE("a level that fails stops the export, and is named with the cause") {
  Level wrongPar = sample("First jam");
  wrongPar.par = 99;
  const PackExport result =
      exported({sample("Make way"), wrongPar, gridlock({"AA.B", "...B", "...B"}), sample("The shortcut")});
  CHECK_FALSE(result.bytes.has_value());
  CHECK(result.levels == Grade::Fail);
  REQUIRE(result.refusals.size() == 3);
  CHECK(saysInOrder(result.refusals[0].describe(), {"2.level.json", "99"}));
  CHECK(saysInOrder(result.refusals[1].describe(), {"3.level.json", "cannot be won"}));
  CHECK(saysInOrder(result.refusals[2].describe(), {"4.level.json", "without"}));
}

TEST_CASE("a search that runs out exports no par") {
  const PackExport result = exported({hardLevel(*findKind("klotski"))}, {.seconds = 1e-9});
  CHECK_FALSE(result.bytes.has_value());
  CHECK(result.levels == Grade::Unknown);
  CHECK(saysInOrder(result.refusals.at(0).describe(), {"1.level.json", "time"}));
}

TEST_CASE("a broken promise is told, and does not stop the export") {
  const PackExport result = exported({sample("First jam"), sample("First jam")});
  CHECK(result.bytes.has_value());
  CHECK(result.problems.at(0).code == "duplicate");
}

TEST_CASE("a missing level, an empty pack and a cancelled export give no file") {
  const Scratch scratch;
  const std::string path = writePackOf(scratch, {sample("First jam")});
  const PackExport missing = exportPack(
      builtInReader(), path, packOf("All", {"1.level.json", "gone.level.json"}), schedulerOf(1), {kAmple});
  CHECK_FALSE(missing.bytes.has_value());
  CHECK(mentions(missing.unreadable.at(0).file, "gone.level.json"));
  CHECK(mentions(exported({}).unreadable.at(0).message, "no levels"));
  Control control;
  const ExportEffort cancelledAtTheEnd{
      kAmple, &control, [&](std::size_t /*done*/, std::size_t /*total*/) { control.stop = true; }};
  CHECK_FALSE(
      exportPack(builtInReader(), path, packOf("All", {"1.level.json"}), schedulerOf(1), cancelledAtTheEnd)
          .bytes.has_value());
}

TEST_CASE("an export never takes the place of a level or a pack") {
  const Scratch scratch;
  const auto allows = [&](const std::string& name) {
    return checkExportPath(scratch.path("list.json"), packOf("All", {"a.json"}), scratch.path(name))
        .has_value();
  };
  CHECK(allows("b.json"));
  for (const char* name : {"list.json", "./a.json", "b.level.json", "b.PACK.json", "b.txt"})
    CHECK_FALSE(allows(name));
}

}  // namespace
}  // namespace parsmith::test
