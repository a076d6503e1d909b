#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

bool isAt(Vec point, Vec wanted) { return (point - wanted).length() < 1e-4F; }

TEST_CASE("a picture is laid on the level in front, and is no edit to it") {
  const Scratch scratch;
  editor::Workspace workspace{builtInReader()};
  const std::string path = scratch.write("sketch.BMP", stripedBitmap({4100, 2}));
  openFiles(workspace, {path});
  answer(workspace, "OK");
  editor::Tab& tab = workspace.tabs().add(sample("First jam"));
  openFiles(workspace, {scratch.write("torn.png", "\x89PNG\r\n")});
  CHECK(mentions(workspace.prompts().question()->text, "torn.png"));
  CHECK_FALSE(tab.tracing().has_value());
  answer(workspace, "OK");
  openFiles(workspace, {path});
  const editor::Photo& photo = *tab.tracing().value().photo();
  CHECK(photo.size == Point{1366, 1});
  CHECK(photo.sizeInFile == Point{4100, 2});
  // The mean of black, white and black.
  CHECK(photo.rgba.at(0) == 85);
  CHECK_FALSE(tab.document().hasUnsavedEdits());
}

TEST_CASE("a picture's corners place it as a camera would, and never fold it over") {
  editor::Tracing tracing({{2, 1}}, Box::of({0, 0, 6, 6}));
  CHECK(isAt(tracing.place({1, 1}), {6, 4.5F}));
  tracing.stretch(2, {4, 5.5F});
  CHECK(isAt(tracing.corners()[1], {4, 1.5F}));
  tracing.skew(0, {1, 1.5F});
  tracing.skew(1, {3, 1.5F});
  for (int corner = 0; corner < 4; ++corner)
    CHECK(isAt(tracing.place({corner == 1 || corner == 2 ? 1.0F : 0, corner > 1 ? 1.0F : 0}),
               tracing.corners()[corner]));
  // The middle is where the diagonals cross, which is nearer the short side.
  CHECK(isAt(tracing.place({0.5F, 0.5F}), {2, 1.5F + 4.0F / 3}));
  const auto corners = tracing.corners();
  tracing.skew(0, {9, 9});
  tracing.stretch(2, {-3, 0});
  CHECK(tracing.corners() == corners);
}

TEST_CASE("a camera's photo is put the way up that it was taken") {
  const Scratch scratch;
  // It is 16 by 8, and only its top left quarter is white. This byte is its Exif orientation.
  std::string jpeg = readFile(keptFile("sideways.jpg")).value();
  const std::size_t orientation = jpeg.find(std::string("\x01\x12\0\x03\0\0\0\x01\0", 9)) + 9;
  const std::array<Point, 8> whiteCorners{
      {{0, 0}, {15, 0}, {15, 7}, {0, 7}, {0, 0}, {7, 0}, {7, 15}, {0, 15}}};
  for (char number = 1; number <= 8; ++number) {
    INFO(int{number});
    jpeg.at(orientation) = number;
    const editor::Photo photo = editor::readPhoto(scratch.write("a.jpg", jpeg)).value();
    CHECK(photo.size == (number > 4 ? Point{8, 16} : Point{16, 8}));
    const Point corner = whiteCorners.at(number - 1);
    const int pixel = corner.y * photo.size.x + corner.x;
    CHECK(photo.rgba.at(std::size_t{4} * pixel) > 200);
  }
}

}  // namespace
}  // namespace parsmith::test
