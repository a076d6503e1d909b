// Edits to the OBJECTS section.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/editing/edits.hpp"
#include "core/kinds/puzzlescript/language/colours.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

// The line of colours, and then the rows. Colours keep their words and numbers, so that few lines change.
Result<Names> bodyOf(const SpritePixels& pixels, const Object& old, Names words, int palette) {
  std::vector<Colour> colours = old.colours;
  for (const Colour colour : pixels) {
    if (colour.alpha == 0 || contains(colours, colour)) continue;
    const auto spare =
        std::ranges::find_if(colours, [&](Colour one) { return one.alpha > 0 && !contains(pixels, one); });
    const std::size_t place = spare - colours.begin();
    if (place >= kMostColours)
      return fail({fmt::format("A sprite can have at most {} colours.", kMostColours)});
    colours.resize(std::max(colours.size(), place + 1));
    words.resize(colours.size());
    colours[place] = colour;
    words[place] = wordForColour(colour, palette);
  }
  Names body{words.empty() ? "transparent" : joined(words, " ")};
  const SpritePixels before = pixelsOf(old);
  for (int at = 0; at < sizeOf(pixels); ++at) {
    const int y = at / kSpriteSide;
    if (at % kSpriteSide == 0) body.emplace_back();
    if (y < sizeOf(old.sprite) && pixels[at] == before[at]) {
      body.back() += old.sprite[y][at % kSpriteSide];
    } else {
      body.back() +=
          pixels[at].alpha == 0
              ? '.'
              : static_cast<char>('0' + (std::ranges::find(colours, pixels[at]) - colours.begin()));
    }
  }
  return body;
}

// A diamond, in the colour that the game has used least.
SpritePixels plainSprite(const GameDesign& design, int palette) {
  constexpr std::array kColours{"pink",   "lightblue", "lightgreen", "red",
                                "yellow", "orange",    "white",      "blue"};
  const auto uses = [&](const char* name) {
    return std::ranges::count_if(design.objects, [&](const ObjectDesign& object) {
      return contains(object.pixels, *colourCalled(name, palette));
    });
  };
  const Colour colour = *colourCalled(std::ranges::min(kColours, {}, uses), palette);
  SpritePixels pixels;
  for (int at = 0; at < sizeOf(pixels); ++at)
    pixels[at] = std::abs(at % kSpriteSide - 2) + std::abs(at / kSpriteSide - 2) <= 2 ? colour : kClear;
  return pixels;
}

}  // namespace

Written addObject(const Editing& editing, const std::string& name, const SpritePixels& pixels) {
  editing.lettering.reserve(name);
  return bodyOf(pixels, {}, {}, editing.game().prelude.palette).and_then([&](Names lines) {
    lines.insert(lines.begin(), {"", name});
    return editing.addTo(Section::Objects, lines);
  });
}

Written write(const Editing& editing, const AddObject& edit) {
  const Game& game = editing.game();
  return checkNewName(edit.name, game)
      .and_then(
          [&] { return addObject(editing, edit.name, plainSprite(editing.design, game.prelude.palette)); })
      .and_then(
          [&] { return editing.lettering.define({edit.name}, fromUtf8(capitalised(edit.name)).front()); })
      .map([&](Symbol) { addToLayer(editing, game.layerOf(game.player.objects.front()), {edit.name}); });
}

Written write(const Editing& editing, const SetSprite& edit) {
  const Game& game = editing.game();
  const Object& object = game.objects.at(game.names.at(folded(edit.object)).objects.front());
  if (edit.pixels == pixelsOf(object)) return {};
  SourceText& text = editing.text;
  const std::vector<int>& lines = object.bodyLines;
  const Names words = lines.empty() ? Names() : colourWordsIn(text.line(lines.front()).code);
  return bodyOf(edit.pixels, object, words, game.prelude.palette).map([&](const Names& body) {
    for (std::size_t i = 0; i < body.size(); ++i) {
      if (i >= lines.size()) {
        text.insertAfter(text.pastComment(lines.empty() ? object.line : lines.back()), body[i]);
      } else if (body[i] != (i == 0 ? joined(words, " ") : object.sprite[i - 1])) {
        text.setCode(lines[i], body[i]);
      }
    }
  });
}

}  // namespace parsmith::puzzlescript
