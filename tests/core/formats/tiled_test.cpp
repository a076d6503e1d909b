#include <fmt/core.h>

#include "core/formats/source.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

// One layer, in each way that Tiled stores it.
constexpr const char* kStreetCsv = "0,0,0,3,\n2,2,0,3,\n0,0,0,0,\n1,0,0,0";
constexpr const char* kStreetBase64 =
    "AAAAAAAAAAAAAAAAAwAAAAIAAAACAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA==";
constexpr const char* kStreetZlib = "eJxjYEAAZiBmgmIYHx0wovEBAhAADA==";
constexpr const char* kStreetGzip = "H4sIAAAAAAACA2NgQABmIGaCYhgfHTCi8QEyJGMqQAAAAA==";
constexpr const char* kFiftyStreets = "eJztyzEKACAMA8Cq//+zHSyCOPQBF8iQwEXcrOw8rf1mfD6e53me53me5/mO35CjAic=";

std::string xmlMap(const std::string& inside) {
  return "<?xml version=\"1.0\"?>\n<map width=\"4\" height=\"4\">\n<tileset firstgid=\"1\" "
         "source=\"art/street.tsx\"/>\n" +
         inside + "</map>";
}

std::string xmlLayer(const std::string& data, const char* encoding = "csv", const char* compression = "") {
  return fmt::format("<layer><data encoding=\"{}\" compression=\"{}\">\n{}\n</data></layer>\n", encoding,
                     compression, data);
}

std::string jsonMap(const std::string& layer) {
  return R"({"width": 4, "height": 4, "tilesets": [{"firstgid": 1, "name": "street", "tiles": [{"id": 0, "type": "Wall"}]}],
             "layers": [{"type": "group", "layers": [{"type": "tilelayer", )" +
         layer + "}]}]}";
}

Source readWithLegend(const std::string& map, const char* kind = "gridlock",
                      const char* pairs = "0=wall,street:1=hero,2=block") {
  return parseSource("a", map, {.legend = legendFromPairs(*findKind(kind), pairs).value()});
}

TEST_CASE("a map reads the same in each format and encoding") {
  const Level street = gridlock({"...B", "AA.B", "....", "...."}, {"....", "....", "....", "#..."});
  for (const std::string& map :
       {xmlMap(xmlLayer(kStreetCsv)), xmlMap(xmlLayer(kStreetBase64, "base64")),
        xmlMap(xmlLayer(kStreetZlib, "base64", "zlib")),
        xmlMap("<group>" + xmlLayer(kStreetGzip, "base64", "gzip") + "</group>"),
        jsonMap(fmt::format("\"data\": [{}]", kStreetCsv)),
        jsonMap(fmt::format(R"("encoding": "base64", "compression": "zlib", "data": "{}")", kStreetZlib)),
        xmlMap(xmlLayer("0,0,0,2147483651,2,1073741826,0,3,0,0,0,0,1,0,0,0"))}) {
    INFO(map);
    const Source source = readWithLegend(map);
    REQUIRE(source.boards.size() == 1);
    CHECK(source.boards[0].level == street);
  }
}

TEST_CASE("a flipped tile points the flipped way, and layers and properties add up") {
  const std::string gates = xmlLayer("1,2147483649,536870913,1610612737,0,0,0,0,0,0,0,0,0,0,0,0");
  CHECK(rowsOf(readWithLegend(xmlMap(gates), "tilt", "0=gate-right").boards.at(0).level, "tiles").front() ==
        "><v^");
  const std::string more =
      R"(<properties><property name="Par" value="3"/></properties><objectgroup name="Notes"><object/></objectgroup>)";
  const BoardLine board = readWithLegend(xmlMap(more + xmlLayer("0,0,0,0,0,0,0,0,0,4,4,0,0,4,4,0") +
                                                xmlLayer("0,2,2,0,0,2,2,0,1,3,1,0,0,0,0,0")),
                                         "klotski", "0=small,1=hero,2=join-left,3=goal")
                              .boards.at(0);
  CHECK(board.level == klotski({".AA.", ".AA.", "BBC.", "...."}, {1, 2}, {}, R"("par": 3)"));
  CHECK(mentions(board.remarks.at(0).message, "left out: Notes"));
}

TEST_CASE("a map that cannot be read says where and why") {
  const auto errorIn = [](const std::string& map) { return readWithLegend(map).errors.at(0).describe(); };
  CHECK(errorIn(xmlMap(xmlLayer("1,2"))) == "a:4:2: The layer has 2 tiles, but the map is 4 by 4.");
  CHECK(mentions(errorIn(xmlMap(xmlLayer(kFiftyStreets, "base64", "zlib"))), "more than the map holds"));
  CHECK(mentions(errorIn(xmlMap(xmlLayer("AA==", "base64", "zstd"))), "stored as zstd"));
  CHECK(mentions(errorIn(xmlMap("<layer>")), "not valid XML"));
  CHECK(mentions(errorIn("<map width=\"9999\" height=\"4\"/>"), "from 1 to 64"));
  CHECK(mentions(errorIn("<map infinite=\"1\"/>"), "infinite"));
  CHECK(mentions(readWithLegend(xmlMap(xmlLayer(kStreetCsv)), "gridlock", "0=wall").errors.at(0).message,
                 "street:1 and street:2"));
  CHECK(mentions(legendFromPairs(*findKind("heat"), "0=hero").error().message, "must be empty, stone"));
}

TEST_CASE("a legend is suggested by the tiles' classes, and remembered by its tileset") {
  const Scratch scratch;
  const TiledMap map = readMap(jsonMap(fmt::format("\"data\": [{}]", kStreetCsv)), builtInCatalog()).value();
  Legend legend = suggestLegend(map, *findKind("gridlock"));
  CHECK(legend.meaningOf("street:0") == "wall");
  CHECK(legend.meaningOf("street:1") == "empty");
  legend.meanings["street:1"] = "hero";
  REQUIRE(rememberLegend(scratch.folder(), map, legend, builtInCatalog()).has_value());
  ReadOptions options;
  options.legendFolder = scratch.folder();
  CHECK(rowsOf(parseSource("b.tmx", xmlMap(xmlLayer(kStreetCsv)), options).boards.at(0).level, "pieces")
            .at(1) == "AA..");
  scratch.write("street.legend.json", "{");
  CHECK(parseSource("b.tmx", xmlMap(xmlLayer(kStreetCsv)), options).boards.empty());
}

TEST_CASE("a remembered legend is not used for a map that is said to be of another kind") {
  const Scratch scratch;
  const std::string map = xmlMap(xmlLayer(kStreetCsv));
  const Legend legend =
      legendFromPairs(*findKind("gridlock"), "street:0=wall,street:1=hero,street:2=block").value();
  REQUIRE(rememberLegend(scratch.folder(), readMap(map, builtInCatalog()).value(), legend, builtInCatalog())
              .has_value());
  const std::string said =
      xmlMap(R"(<properties><property name="kind" value="klotski"/></properties>)" + xmlLayer(kStreetCsv));
  ReadOptions options;
  options.legendFolder = scratch.folder();
  CHECK(parseSource("a", map, options).boards.size() == 1);
  CHECK(parseSource("a", said, options).boards.empty());
  options.kind = findKind("klotski");
  CHECK(parseSource("a", map, options).boards.empty());
}

TEST_CASE("two layers that put different pieces on one cell are a fault") {
  const std::string layers =
      xmlLayer("1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0") + xmlLayer("2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0");
  const Source source = readWithLegend(xmlMap(layers), "clear", "0=block-going-up,1=block-going-down");
  CHECK(mentions(source.boards.at(0).remarks.at(0).message, "different things at row 1, column 1"));
}

}  // namespace
}  // namespace parsmith::test
