#include "core/kinds/tilt/brushes.hpp"

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/tilt/look.hpp"
#include "core/model/board_frame.hpp"

namespace parsmith::tilt {
namespace {

Scene bareCell() {
  Scene picture{.bounds = Box::ofCell({})};
  picture.add(filledBox(picture.bounds.inset(0.025F), 0.09F, kGrout));
  return picture;
}

Scene pictureOfBody(Hue hue, int number = 0) {
  Scene picture{.bounds = Box::ofCell({})};
  drawBody(picture, Vec::centreOf({}), hue, number, number > 0 ? 1 : 1.2F);
  return picture;
}

Brush tileBrush(std::string id, const char* label, const char* help, char shortcut, Symbol tile,
                std::string variant = {}) {
  Scene picture = bareCell();
  drawTile(picture, {}, tile);
  return {.id = std::move(id),
          .label = label,
          .help = help,
          .shortcut = shortcut,
          .target = kTiles,
          .symbol = tile,
          .picture = std::move(picture),
          .variant = std::move(variant)};
}

struct FeatureTool {
  Element type;
  char shortcut;
  const char* help;
  // By `value`, or for a conveyor by Direction.
  Names variants;
  const char* instructions = "Click to put one down. Drag one to move it. Right-click erases.";
};

std::vector<FeatureTool> featureTools() {
  const Names groups{"A", "B", "C", "D"};
  const char* const onHole = "Click a hole to put it on, and again to take it off.";
  return {
      {Element::Portal,
       'T',
       "What rolls into one comes out of the other with its letter, if that is free.",
       {},
       "Drag from where one portal goes to where its partner goes. Drag a portal to move it."},
      {Element::Plug, 0, "A hole with corners takes one marble, and is then floor.", {}, onHole},
      {Element::Ice, 'I', "A marble rolls over an iced hole, and drops only if it stops there.", {}, onHole},
      {Element::Door,
       'D',
       "It is a wall to all but marbles of its colour.",
       {"Red", "Blue", "Green", "Yellow"}},
      {Element::Bumper, 'B', "It turns whatever rolls into it, as a mirror would.", {"Rising", "Falling"}},
      {Element::Switch, 0, "A marble or a stone that rests on it opens its hatches for the next tilt.",
       groups},
      {Element::Hatch, 0, "It is a wall, unless the tilt began with something on a switch with its letter.",
       groups},
      {Element::Key, 'K', "Rolling over it opens the locks with its letter for good.", groups},
      {Element::Lock, 0, "It is a wall until its key is taken.", groups},
      {Element::Spring, 'J', "What leaves it jumps over the next cell.", {}},
      {Element::Conveyor,
       'Y',
       "What stops on it is sent on along its arrow.",
       {"Up", "Right", "Down", "Left"}},
      {Element::Number,
       'N',
       "Marbles with numbers drop in that order, and roll over their holes until then.",
       {},
       "Click the marbles in the order in which they must drop. Click one again to take its number off."},
      {Element::Glass, 0, "It stops what runs into it, and then breaks.", {}},
      {Element::Blink, 0, "It is a wall on every other tilt.", {"A wall first", "Open first"}},
      {Element::Magnet, 0, "It is a wall, and holds whatever rolls in beside it until the tilt ends.", {}},
      {Element::Bounce, 0, "It is a wall that sends things back, once in each tilt.", {}}};
}

Brush featureBrush(const FeatureTool& tool, int variant) {
  const std::string id = specOf(tool.type).id;
  const Feature feature{{}, tool.type, tool.type == Element::Conveyor ? 0 : variant, kDirections[variant]};
  Brush brush{.id = id,
              .label = capitalised(id),
              .help = tool.help,
              .shortcut = tool.shortcut,
              .gesture = Gesture::DragItem,
              .target = kFeatures,
              .picture = tool.type == Element::Number ? pictureOfBody(0, 1) : bareCell(),
              .instructions = tool.instructions,
              .item = feature.record(),
              .isRare = true};
  if (feature.isOnHole()) drawTile(brush.picture, {}, kHoles[0]);
  drawFeature(brush.picture, feature, startOf(feature));
  std::erase_if(brush.item.fields, [&](const auto& member) {
    return member.first == "x" || member.first == "y" || (member.first == "value" && tool.variants.empty());
  });
  if (tool.variants.empty()) return brush;
  brush.variant = tool.variants[variant];
  brush.id += "-" + std::to_string(variant);
  return brush;
}

}  // namespace

std::vector<Brush> brushes() {
  std::vector<Brush> all;
  for (Hue hue = 0; hue < kColours; ++hue) {
    const std::string name = kColourNames[hue];
    all.push_back({.id = "marble-" + name,
                   .label = "Marble",
                   .help = "Every marble must drop into a hole of its colour.",
                   .shortcut = 'M',
                   .target = kMarbles,
                   .symbol = kHoles[hue],
                   .picture = pictureOfBody(hue),
                   .variant = capitalised(name)});
    all.push_back(tileBrush("hole-" + name, "Hole", "It takes marbles of its colour. To others it is floor.",
                            'H', kHoles[hue], capitalised(name)));
    all.push_back(tileBrush("paint-" + name, "Paint", "It gives its colour to a marble that enters.", 'P',
                            kPaints[hue], capitalised(name)));
  }
  all.push_back(tileBrush("wall", "Wall", "Nothing passes a wall.", 'W', kWall));
  all.push_back(tileBrush("pit", "Pit", "A marble that falls in loses the level.", 'X', kPit));
  all.push_back(tileBrush("pad", "Pad", "It holds a marble until the tilt ends.", 'O', kPad));
  for (const Direction way : kDirections) {
    all.push_back(tileBrush("gate-" + std::string(nameOf(way)), "Gate",
                            "It is entered only along its arrow, and left any way.", 'G',
                            kGates[static_cast<int>(way)], capitalised(nameOf(way))));
  }
  all.push_back(tileBrush("crack", "Crack", "It becomes a pit once a marble leaves it.", 'C', kCrack));
  all.push_back({.id = "stone",
                 .label = "Stone",
                 .help = "It rolls like a marble, but never drops. It fills a pit.",
                 .shortcut = 'S',
                 .target = kMarbles,
                 .symbol = kStone,
                 .picture = pictureOfBody(kNoHue),
                 .isRare = true});
  for (const FeatureTool& tool : featureTools()) {
    for (int variant = 0; variant == 0 || variant < sizeOf(tool.variants); ++variant)
      all.push_back(featureBrush(tool, variant));
  }
  return all;
}

}  // namespace parsmith::tilt
