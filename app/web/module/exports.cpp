// All that the page can ask of the rules. page/rules.ts is the other side.
#include <map>

#include "app/web/draw_list.hpp"
#include "app/web/status.hpp"
#include "core/formats/level_reader.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"
#include "core/kinds/built_in/built_in.hpp"
#include "core/model/skin_look.hpp"

namespace parsmith::web {
namespace {

struct Module {
  Catalog builtIn = builtInKinds();
  // By the page's number for each kind.
  std::map<int, Catalog> kinds;
  SkinLook skin;
  std::optional<PageGame> game;
  KeyCursor cursor;
  // Text from the page, and what it was last given, which lives until it asks again.
  std::string in;
  std::string out;
  std::vector<float> list;
};

Module& module() {
  static Module one;
  return one;
}

PageGame& game() { return module().game.value(); }

Level levelIn(int kind) { return readLevel(module().in, module().kinds.at(kind)).value(); }

const char* answer(std::string text) { return (module().out = std::move(text)).c_str(); }

const float* pictureOf(Scene scene, float side) {
  const auto camera = render::Camera::fitting(scene.bounds, {{}, {side, side}});
  return (module().list = flatListOf(skinned(std::move(scene), module().skin, Captions::Hide), camera))
      .data();
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

// Room for the text that the next call takes.
char* textIn(int bytes) { return module().in.assign(bytes, 0).data(); }

// The text is the kind's id and, on the lines after it, any rules.
void addKind(int number) {
  const std::string_view text = module().in;
  const std::size_t split = text.find('\n');
  Catalog& kinds = module().kinds[number] = module().builtIn;
  if (const Language* language = kinds.languageOf(text.substr(0, split)))
    kinds.add(language->load(text.substr(split + 1)).value());
}

// For these two, the text is a slot.
void addPicture() { module().skin.pictures.push_back(module().in); }
void addColour(int rgb) { module().skin.colours[module().in] = {static_cast<std::uint32_t>(rgb)}; }

// For these two, the text is a level.
const float* drawPortrait(int kind, float side) { return pictureOf(playersView(levelIn(kind)), side); }
const char* openLevel(int kind) {
  module().cursor.hide();
  return answer(aboutLevel(module().game.emplace(levelIn(kind))));
}

const char* status() { return answer(statusOf(game(), module().cursor)); }
void resize(float width, float height) { game().resize({width, height}); }
void unfold(bool unfolded) { game().unfold(unfolded); }
void zoom(float factor, float x, float y, float shiftX, float shiftY) {
  game().zoom(factor, {x, y}, {shiftX, shiftY});
}

// Whether anything is still moving.
bool advance(float seconds) {
  game().session().advance(seconds);
  return game().session().animating();
}

const float* draw() {
  const Scene scene = skinned(game().session().scene(), module().skin, Captions::Hide);
  module().list = game().isSolid() ? solidListOf(game().solidOf(scene)) : flatListOf(scene, game().camera());
  return module().list.data();
}

const float* drawLegend(int index, float side) {
  return pictureOf(*legendOf(game().session().level())[index].picture, side);
}

void press(float x, float y, bool removing) {
  module().cursor.hide();
  game().press({x, y}, removing);
}
void pointAt(float x, float y) { game().pointAt({x, y}); }
void release() { game().release(); }
void cancel() { game().cancel(); }
void pickTool(int index) {
  game().session().pickTool(schemaOf(game().session().level()).playTools[index].id);
}

void pressKey(int key) {
  if (schemaOf(game().session().level()).playsByKeys) return game().pressKey(static_cast<GameKey>(key));
  module().cursor.press(static_cast<GameKey>(key), game());
}

void undo() { game().session().undo(); }
void restart() { game().session().reset(); }
// The text is a move of a game that was left half played.
void playAgain() { game().session().play(module().in); }
}
#pragma GCC visibility pop

}  // namespace parsmith::web
