#include "core/playtest/page.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/export/picture.hpp"
#include "core/playtest/page_data.hpp"
#include "core/skin/slots.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/game_edits.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/packs.hpp"

namespace parsmith::test {
namespace {

PlaytestPack packFrom(const std::string& file, const std::string& text) {
  return playtestPackOf(parseSource(file, text), builtInReader());
}

PlaytestPage pageOf(const PlaytestPack& pack, const Skin& skin = {}, Limits limits = kAmple) {
  return writePlaytestPage(pack, skin, builtInCatalog(), schedulerOf(2), {limits});
}

std::string wordsOf(const std::vector<Error>& errors) {
  std::string words;
  for (const Error& error : errors) words += error.describe() + "\n";
  return words;
}

TEST_CASE("the page is told nothing of how to win") {
  for (Level level : samples()) {
    INFO(level.name);
    level.unknownKeys.emplace_back("generated", RawJson{R"({"solution": ["secret"]})"});
    for (auto& [key, value] : level.fields) {
      if (auto* items = std::get_if<std::vector<Record>>(&value); items != nullptr && !items->empty())
        items->front().set("note", std::string("secret"));
      if (auto* place = std::get_if<Record>(&value)) place->set("note", std::string("secret"));
    }
    const std::string data = levelsForPage(packFrom("a.level.json", textOf(level)), {level.par});
    CHECK(!mentions(data, "secret"));
    const Level sent =
        readLevel(nlohmann::json::parse(data)["levels"][0]["board"].get<std::string>()).value();
    CHECK(sent.require.empty());
    CHECK(sent.kind->play(sent)->scene().shapes == level.kind->play(level)->scene().shapes);
    if (!level.layers.contains("start")) continue;
    CHECK(sent.layer("tiles") == level.layer("start"));
    CHECK(sent.layer("tiles") != level.layer("tiles"));
  }
}

TEST_CASE("a game goes into the page with its messages, and without its comments") {
  std::string text = starterCalled("push").text + "\nmessage The end\n";
  text.insert(text.find("(parsmith: name Two"), "message Now two\n\n");
  text.insert(text.find("[ > Player"), "(secret: go round\nthe back)\n");
  const PlaytestPack pack = packFrom("game.txt", text);
  CHECK(pack.levels.at(1).file == "game.txt#2");
  CHECK(pack.levels[1].teaching == Names{"Now two"});
  CHECK(pack.ending == Names{"The end"});
  const std::string data = levelsForPage(pack, Pars(3));
  for (const char* hidden : {"secret", "the back)", "Push)", "require"}) CHECK(!mentions(data, hidden));
}

TEST_CASE("a player's picture does not change with what blocks what") {
  const auto coloursOf = [](const char* second, const char* view) {
    const Level level = levelOf(
        "clear",
        std::string(
            R"("tiles": ["....", "....", "....", "...."], "blocks": [{"x": 0, "y": 1, "w": 1, "h": 1, "dir": "right"}, )") +
            second + "]");
    const std::string svg = pictureOf(level, {.view = view}).value();
    std::set<std::string> colours;
    for (std::size_t at = svg.find('#'); at != std::string::npos; at = svg.find('#', at + 1))
      colours.insert(svg.substr(at, 7));
    return colours;
  };
  const char* inTheWay = R"({"x": 2, "y": 1, "w": 1, "h": 1, "dir": "up"})";
  const char* aside = R"({"x": 2, "y": 0, "w": 1, "h": 1, "dir": "up"})";
  CHECK(coloursOf(inTheWay, "") != coloursOf(aside, ""));
  CHECK(coloursOf(inTheWay, "player") == coloursOf(aside, "player"));
}

TEST_CASE("a level that cannot be won stops the page, and one that is not proven only gets a warning") {
  const PlaytestPage stuck = pageOf(packFrom("a.level.json", textOf(gridlock({"AA.B", "...B", "...B"}))));
  CHECK(!stuck.bytes);
  CHECK(saysInOrder(wordsOf(stuck.refusals), {"a.level.json", "cannot be won"}));
  const PlaytestPage hard =
      pageOf(packFrom("a.level.json", textOf(hardLevel(*findKind("klotski")))), {}, {.seconds = 0});
  CHECK(hard.bytes);
  CHECK(saysInOrder(wordsOf(hard.warnings), {"a.level.json", "no par"}));
}

TEST_CASE("a skin's picture takes the place of a thing's shapes, and moves with it") {
  const Level level = gridlock({"...B", "AA.B", "....", "...."});
  const Scene plain = level.kind->describe(level, {});
  const SkinLook look{{"block-long", "floor"}, {{"frame", {0x123456}}}};
  const Scene scene = skinned(plain, look, Captions::Hide);
  CHECK(scene.shapes.front().colour.rgb == 0x123456);
  CHECK(scene.floor == plain.floor);
  CHECK(std::ranges::count(scene.shapes, Form::Picture, &Shape::form) == 16 + 1);
  REQUIRE(std::ranges::count(scene.shapes, 'B', &Shape::pick) == 1);
  const Shape block = *std::ranges::find(scene.shapes, 'B', &Shape::pick);
  CHECK(block.box == Box::centred({3.5F, 1}, {2, 1}));
  CHECK(block.turn == 90);
  CHECK(std::ranges::count(skinned(plain, look, Captions::Keep).shapes, "B", &Shape::text) == 1);
  CHECK(std::ranges::count(scene.shapes, 'A', &Shape::pick) ==
        std::ranges::count(plain.shapes, 'A', &Shape::pick));
}

TEST_CASE("both shipped skins have all that the samples show, and nothing else") {
  std::vector<const Level*> levels;
  for (const Level& level : samples()) levels.push_back(&level);
  const SkinSlots slots = slotsOf(levels);
  REQUIRE(shippedSkins().size() == 2);
  for (const auto& [name, files] : shippedSkins()) {
    const Skin skin = skinOf(files);
    CHECK(wordsOf(skin.warnings) + wordsOf(gapsIn(skin, slots, builtInCatalog())) == "");
    CHECK(skin.pictures.size() == slots.size());
    CHECK(skin.sounds.size() == kSoundNames.size());
  }
}

TEST_CASE("what is bad or missing in a skin gets a warning and the default") {
  const Skin skin = skinOf(
      {{"Wall.BMP", stripedBitmap({600, 300})},
       {"wall.png", "x"},
       {"hero-long.png", "\x89PNG"},
       {"wal.bmp", stripedBitmap({4, 4})},
       {"win.wav", "RIFF"},
       {"jump.ogg", "OggS"},
       {"skin.json", R"({"title": "T", "colours": {"accent": "#0af", "frame": "red", "sky": "#000"}})"}});
  CHECK(skin.pictures.at("wall").size == Point{256, 128});
  CHECK(skin.settings.colours == std::map<std::string, Colour>{{"accent", {0x00AAFF}}});
  const PlaytestPage page = pageOf(packFrom("a.level.json", textOf(sample("Side street"))), skin);
  CHECK(page.bytes);
  CHECK(saysInOrder(wordsOf(page.warnings),
                    {"wall.png", "already", "hero-long.png", "not a PNG", "win.wav", "not a WAV", "jump.ogg",
                     "move, blocked or win", "skin.json:1:55", "frame", "sky", "\"wal\"",
                     "no picture for block-long, floor or hero-long"}));
}

TEST_CASE("a page stays under 2 MB, whatever its skin") {
  Rng rng(1);
  Skin skin;
  for (const char* slot : {"wall", "floor", "block-long", "hero-long", "ice", "plate"}) {
    skin.pictures[slot] = {{256, 256}, std::vector<std::uint8_t>(std::size_t{4} * 256 * 256)};
    for (std::uint8_t& byte : skin.pictures[slot].rgba) byte = rng.below(256);
  }
  for (const char* name : kSoundNames) {
    for (int byte = 0; byte < 450'000; ++byte) skin.sounds[name] += static_cast<char>(rng.below(256));
  }
  const Scratch scratch;
  const PlaytestPage page =
      pageOf(playtestPackOf(readSource(writePackOf(scratch, {sample("First jam")})), builtInReader()), skin);
  CHECK(page.bytes.value().size() < kLargestPage);
  CHECK(mentions(wordsOf(page.warnings), "it leaves out the sound"));
}

TEST_CASE("a teaching text is saved with its level, and another tool's key of that name is kept") {
  Level level = sample("First jam");
  level.teaching = "Drag \"B\".\nThen go.";
  CHECK(readLevel(textOf(level)).value() == level);
  const Level other = gridlock({"AA.", "...", "..."}, {}, R"("teaching": {"week": 2})");
  CHECK(other.teaching.empty());
  CHECK(mentions(textOf(other), R"("teaching": {"week": 2})"));
}

}  // namespace
}  // namespace parsmith::test
