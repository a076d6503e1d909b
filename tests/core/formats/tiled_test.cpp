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
constexpr const char* kStreetZstd = "KLUv/QRYxQAAWAAAAwAAAAIDAAEABQBAxsAR2LDLegNYCiB2Jw==";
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
        xmlMap(xmlLayer(kStreetZlib, "base64", "zlib")), xmlMap(xmlLayer(kStreetZstd, "base64", "zstd")),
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
  CHECK(mentions(board.remarks.back().message, "Notes"));
}

TEST_CASE("a map that cannot be read says where and why") {
  const auto errorIn = [](const std::string& map) { return readWithLegend(map).errors.at(0).describe(); };
  CHECK(errorIn(xmlMap(xmlLayer("1,2"))) == "a:4:2: The layer has 2 tiles, but the map is 4 by 4.");
  CHECK(mentions(errorIn(xmlMap(xmlLayer(kFiftyStreets, "base64", "zlib"))), "more than the map holds"));
  CHECK(mentions(errorIn(xmlMap(xmlLayer("AA==", "base64", "zstd"))), "damaged"));
  CHECK(mentions(errorIn(xmlMap("<layer>")), "not valid XML"));
  CHECK(mentions(errorIn("<map width=\"9999\" height=\"4\"/>"), "from 1 to 64"));
  CHECK(mentions(readWithLegend(xmlMap(xmlLayer(kStreetCsv)), "gridlock", "0=wall").errors.at(0).message,
                 "street:1 and street:2"));
  CHECK(mentions(legendFromPairs(*findKind("heat"), "0=hero").error().message, "must be empty, stone"));
}

TEST_CASE("a legend is suggested by the tiles' classes, and remembered for that project's tileset alone") {
  const Scratch scratch;
  const std::string text = jsonMap(fmt::format("\"data\": [{}]", kStreetCsv));
  const TiledMap map = readMap(text, builtInCatalog(), scratch.write("one/a.tmj", text)).value();
  Legend legend = suggestLegend(map, *findKind("gridlock"));
  CHECK(legend.meaningOf("street:0") == "wall");
  CHECK(legend.meaningOf("street:1") == "empty");
  legend.meanings["street:1"] = "hero";
  const ReadOptions options{.legendFolder = scratch.path("legends")};
  REQUIRE(rememberLegend(options.legendFolder, map, legend, builtInCatalog()).has_value());
  CHECK(rowsOf(readSource(scratch.write("one/b.tmj", text), options).boards.at(0).level, "pieces").at(1) ==
        "AA..");
  const std::string other = scratch.write("two/a.tmj", text);
  CHECK(readSource(other, options).boards.empty());

  // As format 1 kept it.
  scratch.write("legends/street.legend.json", writeLegend(legend));
  const Source unconfirmed = readSource(other, options);
  CHECK(unconfirmed.lacksLegend);
  CHECK(unconfirmed.boards.at(0).remarks.back().code == "unconfirmed-legend");
  scratch.write("legends/street.legend.json", "{");
  CHECK(readSource(other, options).boards.empty());
}

std::string sizedMap(const std::string& tileset, const std::string& inside,
                     const char* more = R"(width="4" height="4")") {
  return fmt::format(
      R"(<map {} tilewidth="32" tileheight="32"><tileset firstgid="1" name="street" {}</tileset>{}</map>)",
      more, tileset, inside);
}

TEST_CASE("a property of several lines is read whole") {
  const std::string property =
      "<properties><property name=\"require\">piece:B\npiece:C</property></properties>";
  CHECK(readWithLegend(xmlMap(property + xmlLayer(kStreetCsv))).boards.at(0).level.require ==
        Names{"piece:B", "piece:C"});
}

TEST_CASE("a layer's offset moves its tiles, unless it leaves their cells in doubt") {
  const auto offsetBy = [](const char* offset) {
    return readWithLegend(sizedMap(">", xmlLayer("0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0") + "<group " + offset +
                                            ">" + xmlLayer("0,0,3,0,0,0,3,0,0,0,0,0,0,0,0,0") + "</group>"));
  };
  CHECK(rowsOf(offsetBy(R"(offsetx="32" offsety="30")").boards.at(0).level, "pieces") ==
        Names{"....", "AA.B", "...B", "...."});
  CHECK(offsetBy(R"(offsetx="16")").boards.empty());
  CHECK(offsetBy(R"(offsetx="64")").boards.empty());
}

TEST_CASE("a large tile is a block of its size, but a large wall needs a word from the designer") {
  const std::string art = R"(><tile id="0"><image source="w" width="32" height="64"/></tile>
      <tile id="1"><image source="h" width="64" height="32"/></tile><tile id="2"><image source="b" width="32" height="64"/></tile>)";
  CHECK(rowsOf(readWithLegend(sizedMap(art, xmlLayer("0,0,0,0,2,0,3,3,0,0,0,0,0,0,0,0"))).boards.at(0).level,
               "pieces") == Names{"..BC", "AABC", "....", "...."});
  const std::string walled = xmlLayer("0,0,0,0,2,0,0,0,0,0,0,0,1,0,0,0");
  CHECK(readWithLegend(sizedMap(art, walled)).boards.empty());
  const std::string said = R"(<properties><property name="large-tiles" value="cover"/></properties>)";
  CHECK(rowsOf(readWithLegend(sizedMap(art, said + walled)).boards.at(0).level, "tiles") ==
        Names{"....", "....", "#...", "#..."});
}

TEST_CASE("an infinite map is read where its edges are plain") {
  const auto chunkAt = [](int x, const char* size, const char* pairs = "0=wall,1=hero,2=block,3=empty",
                          const char* tiles = kStreetCsv) {
    return readWithLegend(
        sizedMap(
            ">",
            fmt::format(
                R"(<layer><data encoding="csv"><chunk x="{}" y="0" width="4" height="4">{}</chunk></data></layer>)",
                x, tiles),
            size),
        "gridlock", pairs);
  };
  const Names street{"...B", "AA.B", "....", "...."};
  CHECK(rowsOf(chunkAt(0, R"(infinite="1" width="4" height="4")").boards.at(0).level, "pieces") == street);
  CHECK(chunkAt(0, R"(infinite="1" width="6" height="6")").boards.at(0).level.bounds().width == 6);
  CHECK(chunkAt(-16, R"(infinite="1" width="30" height="20")").boards.empty());
  const Source floored = chunkAt(-16, R"(infinite="1" width="30" height="20")",
                                 "0=wall,1=hero,2=block,3=empty", "4,4,4,3,2,2,4,3,4,4,4,4,1,4,4,4");
  CHECK(rowsOf(floored.boards.at(0).level, "pieces") == street);
  const std::string json =
      fmt::format(R"("chunks": [{{"x": 0, "y": 0, "width": 4, "height": 4, "data": [{}]}}])", kStreetCsv);
  CHECK(rowsOf(readWithLegend(R"({"infinite": true, )" + jsonMap(json).substr(1)).boards.at(0).level,
               "pieces") == street);
}

TEST_CASE("a map's exit is where the reading or a gap in its walls says, or is asked about") {
  const Legend legend = legendFromPairs(*findKind("gridlock"), "0=wall,1=hero,2=block").value();
  const auto read = [&](const char* tiles, const ReadAs& as = {}) {
    return parseSource("a", sizedMap(">", xmlLayer(tiles), R"(width="6" height="5")"),
                       {.legend = legend, .as = as});
  };
  const auto exitOf = [](const Source& source) {
    return source.boards.at(0).level.fieldOr<std::string>("exit");
  };
  constexpr const char* kOpen = "0,0,0,0,0,0, 0,3,0,0,0,0, 0,3,0,0,2,2, 0,0,0,0,0,0, 0,0,0,0,0,0";
  CHECK(mentions(read(kOpen).errors.at(0).message, "--exit"));
  CHECK(exitOf(read(kOpen, {.exit = "left"})) == "left");
  CHECK(exitOf(read("1,1,1,1,1,1, 1,3,0,0,0,1, 0,3,2,2,0,1, 1,0,0,0,0,1, 1,1,1,1,1,1")) == "left");
  CHECK(mentions(read(kOpen, {.exit = "left", .size = "6x6"}).errors.at(0).message, "6x5"));
}

TEST_CASE("a remembered legend is not used for a map that is said to be of another kind") {
  const Scratch scratch;
  const std::string map = xmlMap(xmlLayer(kStreetCsv));
  const Legend legend =
      legendFromPairs(*findKind("gridlock"), "street:0=wall,street:1=hero,street:2=block").value();
  REQUIRE(
      rememberLegend(scratch.folder(), readMap(map, builtInCatalog(), "a").value(), legend, builtInCatalog())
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
