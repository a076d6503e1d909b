#pragma once

#include <memory>

#include <string>
#include <string_view>

#include "editor/ui/kit/widgets.hpp"

struct ImDrawListSplitter;

namespace parsmith::ui {

// Hands out the cells of a grid, a row at a time, from the region that is open.
class Tiles {
 public:
  Tiles(float leastWidth, int most, float gap = px(10));
  float width() const { return width_; }
  float gap() const { return gap_; }
  Box next(float height);

 private:
  float gap_;
  int columns_;
  float width_;
  int taken_ = 0;
  Box row_;
};

// Hands out boxes of one height from left to right, and starts a new row when one is full.
class Flow {
 public:
  explicit Flow(float height, float gap = px(4)) : height_(height), gap_(gap) {}

  Box next(float width);
  // At the right end of the row.
  Box last(float width);
  // All that is left of the row or, if that is less than `least`, a new row.
  Box rest(float least);
  float spare() const { return row_.size().x; }

 private:
  float height_;
  float gap_;
  Box row_;
};

// A card as tall as the rows that are taken before it is finished, which it must be.
class Card {
 public:
  explicit Card(float margin = px(8));
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card();

  // As it stands so far.
  Box box() const;
  void finish(Colour ground);

 private:
  std::unique_ptr<ImDrawListSplitter> layers_;
  float margin_;
  Box top_;
};

// Whether any of it can be seen, which a long list asks before it does the work of a row.
bool isVisible(Box box);
void heading(std::string_view text);
// The narrow panel at the left of a page. Returns its inside, and cuts it off.
Box sidePanel(Box& page, float width);

// A level's picture, with two lines under it.
struct LevelCard {
  // Null while there is none.
  const Scene* picture = nullptr;
  std::string title;
  std::string detail;
  // Of five, or 0.
  int difficulty = 0;
  // In a pill under the picture.
  std::string flag;
  Colour flagTint = colour::kBad;
  bool selected = false;
  // A third line, for what the level's place in a pack goes by.
  std::string measure;
};
float levelCardHeight(float width);
void drawLevelCard(Box box, const Touch& touch, const LevelCard& card);
// Without its background.
void drawLevelFace(Box box, const LevelCard& card);
// Centred in the box.
void drawPill(Box box, std::string_view text, Colour tint);
void drawProgress(Box box, float share);

}  // namespace parsmith::ui
