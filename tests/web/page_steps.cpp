// page-steps FILE LEVEL WIDTH HEIGHT: plays a level's solution on this machine's build of the page's game. It
// prints what each move leads to, and strokes of a pointer that would win on a canvas of that size.
#include <nlohmann/json.hpp>
#include <numeric>

#include "app/web/draw_list.hpp"
#include "app/web/page_game.hpp"
#include "core/analysis/analyse.hpp"
#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/console.hpp"
#include "core/playtest/playtest_pack.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith::test {
namespace {

using web::PageGame;
using StepJson = nlohmann::json;

struct PointerStroke {
  std::vector<Vec> pixels;
  // To pick first, in a kind that has any.
  int tool = -1;
};

// Finds strokes by trying them on a copy of the game.
class Hand {
 public:
  Hand(const Level& level, Vec size) : game_(level), size_(size) { game_.resize(size); }

  void play(const std::string& action) {
    if (position().standing() == Standing::Won) return;
    const Turn turn = position().play(action).value();
    const Scene goal = turn.after->scene();
    const auto arrives = [&](const PageGame& game) {
      const Scene scene = game.session().position().scene();
      return scene.shapes == goal.shapes && scene.stack.bricks.size() == goal.stack.bricks.size();
    };
    if (!game_.folds()) return search([&] { return candidatesFor(turn); }, arrives);
    tapPiece(turn.motions.front().pick);
    while (!arrives(game_) && position().standing() != Standing::Won) tapPiece(turn.motions.back().pick);
    if (game_.session().held() != kNoPick) make({{{2, 2}}});
  }

  const StepJson& strokes() const { return strokes_; }

 private:
  const Position& position() const { return game_.session().position(); }

  static void apply(const PointerStroke& stroke, PageGame& game) {
    if (stroke.tool >= 0) game.session().pickTool(schemaOf(game.session().level()).playTools[stroke.tool].id);
    game.press(stroke.pixels.front(), false);
    for (const Vec pixel : stroke.pixels) game.pointAt(pixel);
    game.release();
  }

  void make(const PointerStroke& stroke) {
    apply(stroke, game_);
    StepJson pixels;
    for (const Vec pixel : stroke.pixels) pixels.push_back({pixel.x, pixel.y});
    strokes_.push_back({{"pixels", pixels}, {"tool", stroke.tool}});
  }

  // A solid is turned until one of them works.
  template <class Candidates, class Works>
  void search(const Candidates& candidates, const Works& works) {
    for (int turns = 0; turns < 60; ++turns) {
      for (const PointerStroke& stroke : candidates()) {
        // A browser rounds where the pointer is, so the stroke must work from nearby too.
        const auto worksFrom = [&](Direction side) {
          PointerStroke near = stroke;
          for (Vec& pixel : near.pixels) pixel = pixel + Vec::of(stepOf(side)) * 3;
          PageGame trial = game_;
          apply(near, trial);
          return works(trial);
        };
        if (std::ranges::all_of(kDirections, worksFrom)) return make(stroke);
      }
      if (!game_.isSolid()) break;
      const Vec by = Vec{0.4F, turns % 6 < 3 ? -0.2F : 0.2F} * game_.shorterSide();
      make({{size_ * 0.5F, size_ * 0.5F + by}});
    }
    throw std::runtime_error("No stroke makes the move.");
  }

  void tapPiece(PickId pick) {
    const auto candidates = [&] {
      const Scene scene = position().scene();
      const int piece = std::ranges::find(scene.sheet.facets, pick, &Sheet::Facet::pick)->piece;
      std::vector<PointerStroke> taps;
      for (const Sheet::Facet& facet : scene.sheet.facets) {
        const auto pixel = game_.solidOf(scene).project(Vec::centreOf(facet.cell));
        if (facet.piece == piece && pixel) taps.push_back({{*pixel}});
      }
      return taps;
    };
    PageGame meant = game_;
    meant.session().choose(pick);
    search(candidates, [&](const PageGame& game) {
      return game.session().actions() == meant.session().actions() &&
             (game.session().held() == kNoPick) == (meant.session().held() == kNoPick);
    });
  }

  std::vector<PointerStroke> candidatesFor(const Turn& turn) const {
    const Scene scene = position().scene();
    const render::Camera camera = game_.camera();
    if (game_.isSolid()) {
      const auto pixel =
          game_.solidOf(scene).project(*std::ranges::find(scene.stack.bricks, turn.pick, &Brick::pick));
      return pixel ? std::vector<PointerStroke>{{{*pixel}}} : std::vector<PointerStroke>();
    }
    std::vector<PointerStroke> strokes;
    for (const Motion& motion : turn.motions) {
      strokes.emplace_back();
      for (const Vec corner : motion.route)
        strokes.back().pixels.push_back(
            camera.toScreen(scene.boxesOf(motion.pick).front().centre() + corner));
    }
    const Level& level = game_.session().level();
    const Vec place = camera.toScreen(turn.place);
    for (int tool = schemaOf(level).playTools.empty() ? -1 : 0; tool < sizeOf(schemaOf(level).playTools);
         ++tool) {
      strokes.push_back({{place}, tool});
      for (const Direction way : kDirections)
        strokes.push_back({{place, place + Vec::of(stepOf(way)) * (0.8F * camera.scale)}, tool});
    }
    for (const Point cell : level.bounds().cells())
      strokes.push_back({{camera.toScreen(Vec::centreOf(cell))}});
    return strokes;
  }

  PageGame game_;
  Vec size_;
  StepJson strokes_ = StepJson::array();
};

// The picture is taken part of the way through the move.
StepJson stepsOf(const Level& level, const Names& actions, Vec size) {
  PageGame game(level);
  game.resize(size);
  StepJson steps = StepJson::array();
  for (const std::string& action : actions) {
    game.session().play(action);
    game.session().advance(0.05F);
    const Scene scene = game.session().scene();
    const std::vector<float> list =
        game.isSolid() ? web::solidListOf(game.solidOf(scene)) : web::flatListOf(scene, game.camera());
    // Colours are so large that they would hide all else.
    const double sum = std::accumulate(list.begin() + 1, list.end(), 0.0, [](double total, float number) {
      return total + std::sqrt(std::abs(number));
    });
    const Position& position = game.session().position();
    steps.push_back({{"cost", position.cost()},
                     {"won", position.standing() == Standing::Won},
                     {"numbers", list.size() - 1},
                     {"sum", sum}});
  }
  return steps;
}

int printSteps(const Names& arguments) {
  const Level level = playtestPackOf(readSource(arguments.at(0)), builtInReader())
                          .levels.at(std::stoi(arguments.at(1)) - 1)
                          .level;
  const Vec size{std::stof(arguments.at(2)), std::stof(arguments.at(3))};
  const Report report = analyse(level, Thoroughness::Par, Budget({3600}));
  Hand hand(level, size);
  for (const std::string& action : report.solution()->actions) hand.play(action);
  const StepJson all{{"solution", report.solution()->actions},
                     {"steps", stepsOf(level, report.solution()->actions, size)},
                     {"strokes", hand.strokes()}};
  printVerbatim(stdout, all.dump());
  return 0;
}

}  // namespace
}  // namespace parsmith::test

int main(int argc, char** argv) {
  return parsmith::runMain("page-steps", 2,
                           [&] { return parsmith::test::printSteps({argv + 1, argv + argc}); });
}
