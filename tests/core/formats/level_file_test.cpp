#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/source.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

constexpr const char* kTidy = R"({
  "format": 1,
  "kind": "klotski",
  "name": "Étoile \"星\" 🌟",
  "par": 3,
  "require": ["piece:B"],
  "goal": {"x": 1, "y": 1, "note": [1, 2]},
  "moves": "step",
  "tiles": [
    "#..",
    "...",
    "..."
  ],
  "pieces": [
    ".A.",
    ".B.",
    "..."
  ],
  "music": {"volume": 0.50, "id": 123456789012345678901234567890},
  "author": "Nobody"
}
)";

std::string errorOf(const std::string& bytes) {
  return parseSource("a.level.json", bytes).errors.at(0).describe();
}

TEST_CASE("a tidy level file is written back byte for byte, unknown keys and all") {
  CHECK(textOf(readLevel(kTidy).value()) == kTidy);
}

TEST_CASE("byte-order marks, UTF-16 and CRLF read alike, and fixing par keeps them") {
  std::string windows;
  for (const char c : std::string(kTidy)) windows += c == '\n' ? "\r\n" : std::string{c};
  std::string fixed = windows;
  fixed.replace(fixed.find("\"par\": 3"), 8, "\"par\": 12");
  for (const Encoding encoding :
       {Encoding::Utf8, Encoding::Utf8WithMark, Encoding::Utf16Little, Encoding::Utf16Big}) {
    const Source source = parseSource("a", TextFile{windows, encoding}.bytes());
    CHECK(source.boards.at(0).level == readLevel(kTidy).value());
    CHECK(source.bytesWithPars({12}) == TextFile{fixed, encoding}.bytes());
  }
  CHECK(TextFile{"é🌟", Encoding::Utf16Little}.bytes() == std::string("\xFF\xFE\xE9\x00\x3C\xD8\x1F\xDF", 8));
}

TEST_CASE("small liberties in a hand-written file are read as what they mean") {
  const Level level =
      readLevel(
          R"({"kind": "Gridlock", "name": null, "par": 1.0, "exit": " Left", "pieces": [".AA", "...", "..."]})")
          .value();
  CHECK(level == gridlock({".AA", "...", "..."}, {}, R"("exit": "left", "par": 1)"));
}

TEST_CASE("a broken board is read, and saved, as it is") {
  const Level level = gridlock({"AA", "", "..?.é"}, {"#"}, R"("exit": "north", "chains": ["Z"])");
  CHECK(readLevel(textOf(level)).value() == level);
}

TEST_CASE("unreadable files are refused with the file, line, column and cause") {
  CHECK(errorOf("") == "a.level.json: The file is empty.");
  CHECK(errorOf("{\n  \"kind\": \"gridlock\",\n}") ==
        "a.level.json:3:1: JSON allows no comma before this closing bracket.");
  CHECK(errorOf("{\r\n // note\r\n}") == "a.level.json:2:2: JSON allows no comments.");
  CHECK(errorOf("{\"é\": 1, \"é\": 2}") == "a.level.json:1:10: \"é\" is given twice.");
  CHECK(
      errorOf(std::string("{\n\"name\": \"caf") + '\0').starts_with("a.level.json:2:13: This is not UTF-8"));
  CHECK(errorOf("{\"kind\": \"gridlock\",\n\"par\": \"5\"}") ==
        "a.level.json:2:8: \"par\" must be a whole number, without quotes.");
  CHECK(errorOf("{\"kind\": \"gridlock\", \"pieces\": [\n\"AA.\",\n7]}")
            .starts_with("a.level.json:3:1: \"pieces\" must be a list"));
  CHECK(mentions(errorOf(R"({"kind": "gridlock", "pieces": ["AA." "..."]})"), "comma or colon is missing"));
  CHECK(mentions(errorOf(R"({"kind": "gridlock", "pieces": ["AA.")"), "ends too soon"));
  CHECK(mentions(errorOf(R"({"kind": "gridlock"})"), "\"pieces\" is missing"));
  CHECK(mentions(errorOf(R"({"kind": "klotski", "goal": {"x": 1}})"), "\"goal\" must be two whole numbers"));
  CHECK(mentions(errorOf(R"({"kind": "sudoku"})"), "\"sudoku\" is unknown"));
  CHECK(mentions(errorOf(R"({"format": 2, "kind": "sudoku"})"), "newer Parsmith"));
  CHECK(parseSource("a.json", R"({"format": 1, "regions": []})").pack.has_value());
  CHECK(mentions(errorOf("```json\n{\"kind\": \"gridlock\"}\n```"), "``` lines"));
  CHECK(mentions(errorOf("[]"), "holds one level"));
  CHECK(mentions(errorOf(R"({"kind": "gridlock", "pieces": [")" + std::string(300, '.') + "\"]}"),
                 "at most 64"));
}

TEST_CASE("nothing that the JSON library skips is left for the rest of the reader to trip on") {
  const std::string text = std::string(kTidy) + '\0' + "\"";
  CHECK(mentions(errorOf(TextFile{text, Encoding::Utf16Little}.bytes()), "damaged"));
  CHECK_FALSE(readLevel(text).has_value());
  CHECK(parseSource("a", std::string("\xEF\xBB\xBF\xEF\xBB\xBF") + kTidy).boards.size() == 1);
}

TEST_CASE("deep nesting in an unknown key is kept up to a limit, and refused past it") {
  CHECK(errorOf("{\"[\": " + std::string(100'000, '[')) ==
        "a.level.json:1:206: Brackets are nested over 200 deep.");
  const std::string deep = std::string(199, '[') + std::string(199, ']');
  CHECK(gridlock({"AA."}, {}, "\"deep\": " + deep).unknownKeys.at(0).second.text == deep);
}

TEST_CASE("setting par touches only the level's own par, and a new one is spaced like its neighbour") {
  CHECK(withPar(R"({"x":{"par":1},"name":"\"par\": 1","kind":"k","par" : 7 })", 10) ==
        R"({"x":{"par":1},"name":"\"par\": 1","kind":"k","par" : 10 })");
  CHECK(withPar(R"({"kind":"k","par":null})", 4) == R"({"kind":"k","par":4})");
  CHECK(withPar(R"({"kind":"k","par":4.0})", 4) == R"({"kind":"k","par":4.0})");
  CHECK(withPar(R"({"kind":"k"})", 4) == R"({"kind":"k","par":4})");
  CHECK(withPar("{\r\n\t\"kind\": \"k\",\r\n\t\"name\": \"n\"\r\n}", 4) ==
        "{\r\n\t\"kind\": \"k\",\r\n\t\"name\": \"n\",\r\n\t\"par\": 4\r\n}");
}

}  // namespace
}  // namespace parsmith::test
