#include "core/export/picture.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/lists.hpp"
#include "core/export/board_figure.hpp"
#include "core/export/lettering.hpp"
#include "core/export/paper_net.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/net.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {
namespace {

struct Pixels {
  explicit Pixels(const std::string& png) {
    const std::vector<unsigned char> bytes(png.begin(), png.end());
    unsigned char* read = stbi_load_from_memory(bytes.data(), sizeOf(bytes), &size.x, &size.y, nullptr, 3);
    REQUIRE(read != nullptr);
    for (int i = 0; i < 3 * size.x * size.y; i += 3)
      colours.push_back(read[i] << 16U | read[i + 1] << 8U | read[i + 2]);
    stbi_image_free(read);
  }

  Point size;
  std::vector<std::uint32_t> colours;
};

Names letteringOf(const Figure& figure) {
  Names texts;
  for (const Path& path : figure.paths) {
    if (!path.text.empty()) texts.push_back(path.text);
  }
  return texts;
}

TEST_CASE("every kind has a picture of the size that is asked for, in the proportions of its scene") {
  for (const KindPtr& kind : allKinds()) {
    INFO(kind->id());
    const Level level = kind->starter();
    const Pixels pixels(pictureOf(level, {.format = PictureFormat::Png, .pixels = 120}).value());
    const Vec size = kind->describe(level, {}).bounds.size();
    CHECK(std::max(pixels.size.x, pixels.size.y) == 120);
    CHECK(Vec::of(pixels.size).x / Vec::of(pixels.size).y == doctest::Approx(size.x / size.y).epsilon(0.02));
    CHECK(std::set(pixels.colours.begin(), pixels.colours.end()).size() > 10);
    CHECK(mentions(pictureOf(level, {}).value(), "<path fill="));
  }
}

TEST_CASE("a PNG has the scene's colours in the scene's places") {
  const Level level = gridlock({"...B", "AA.B", "....", "...."});
  const Scene scene = level.kind->describe(level, {});
  const Pixels pixels(pictureOf(level, {.format = PictureFormat::Png, .pixels = 200}).value());
  for (const Vec point : {Vec{0.3F, 1.5F}, Vec{3.3F, 0.5F}, Vec{1.5F, 3.5F}}) {
    Colour frontmost;
    for (const Shape& shape : scene.shapes) {
      if (shape.form == Form::Box && shape.stroke == 0 && shape.colour.alpha == 1 &&
          shape.box.contains(point))
        frontmost = shape.colour;
    }
    const Point pixel =
        ((point - scene.bounds.min) * (Vec::of(pixels.size).x / scene.bounds.size().x)).cell();
    CHECK(pixels.colours.at(pixel.y * pixels.size.x + pixel.x) == frontmost.rgb);
  }
}

TEST_CASE("a deep board shows all its layers, unless one is chosen") {
  const Level level = levelOf("clear", R"("tiles": ["..", ".."], "depth": 2,
      "blocks": [{"x": 0, "y": 0, "dir": "up"}, {"x": 1, "y": 1, "z": 1, "dir": "back"}])");
  CHECK(letteringOf(boardFigure(level, "", 200).value()) == Names{"0", "Layer 1 (front)", "1", "Layer 2"});
  const std::string back = pictureOf(level, {.view = "2"}).value();
  CHECK(mentions(back, R"(aria-label="1")"));
  CHECK_FALSE(mentions(back, R"(aria-label="0")"));
  CHECK(saysInOrder(pictureOf(level, {.view = "3"}).error().message, {"\"3\"", "1", "2", "player"}));
}

TEST_CASE("a broken board with an awkward name still has a well-formed picture") {
  Level level = levelOf("heat", R"("tiles": [])");
  level.name = "<a> & \x01华";
  const std::string svg = pictureOf(level, {}).value();
  CHECK(mentions(svg, "<title>&#60;a&#62; &#38;  华</title>"));
  CHECK_FALSE(mentions(svg, "nan"));
  CHECK(Pixels(pictureOf(level, {.format = PictureFormat::Png, .pixels = 16}).value()).size.x == 16);
}

TEST_CASE("a net of any size keeps within a printer's margins, and has a tab for each of its seven cuts") {
  const Kind& cube = *findKind("cube");
  for (const int size : {2, 3, 8}) {
    Level level = cube.editor().resize(cube.starter(), {size, size});
    level.name = std::string(60, 'W');
    const Figure net = paperNet(level, "").value();
    CHECK(net.ground.rgb == 0xFFFFFF);
    const Box printable = Box{{}, net.size}.inset(12);
    CHECK(std::ranges::all_of(net.paths, [&](const Path& path) {
      return std::ranges::all_of(path.steps, [&](const Path::Step& step) {
        return step.verb == Path::Verb::Close || printable.contains(step.points[0]);
      });
    }));
    const Names texts = letteringOf(net);
    CHECK(containsAll(texts, Names{"Top", "Left", "Front", "Right", "Back", "Bottom"}));
    CHECK(std::ranges::count(texts, "Glue under Top") == 3);
    CHECK(std::ranges::count(texts, "Glue under Bottom") == 3);
    CHECK(std::ranges::count(texts, "Glue") == 1);
  }
}

TEST_CASE("a net has a size on paper, and shows the drawing or the scramble") {
  const Kind& cube = *findKind("cube");
  const Level level = cube.starter();
  CHECK(mentions(pictureOf(level, {.printable = true}).value(), R"(width="279mm" height="210mm")"));
  const PictureRequest pdf{.format = PictureFormat::Pdf, .printable = true};
  CHECK(pictureOf(level, pdf).value().starts_with("%PDF-"));
  Level unscrambled = level;
  unscrambled.layers.erase("start");
  CHECK(cube.net()->print(level, "drawing") == cube.net()->print(unscrambled, "scramble"));
  CHECK(cube.net()->print(level, "drawing") != cube.net()->print(level, "scramble"));
  CHECK(mentions(pictureOf(level, {.format = PictureFormat::Png, .printable = true}).error().message,
                 "true size"));
  CHECK(mentions(pictureOf(sample("First jam"), pdf).error().message, "does not fold"));
}

TEST_CASE("Greek, Cyrillic, Chinese, Japanese and Korean each have letters of their own") {
  const auto outlineOf = [](const std::string& letter) {
    std::vector<Vec> points;
    const Path path = lettered(label({}, 10, letter, {})).value();
    points.reserve(path.steps.size());
    for (const Path::Step& step : path.steps) points.push_back(step.points[0]);
    return points;
  };
  const auto missing = outlineOf("\U0010FFFD");
  for (const char* letter : {"λ", "ж", "迷", "の", "한", "뷁", "㐀"}) {
    INFO(letter);
    CHECK_FALSE(outlineOf(letter).empty());
    CHECK(outlineOf(letter) != missing);
  }
}

}  // namespace
}  // namespace parsmith::test
