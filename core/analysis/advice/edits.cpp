#include "core/analysis/advice/edits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/editing.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/proposal.hpp"
#include "core/kind/schema_checks.hpp"
#include "core/model/blocks.hpp"
#include "core/model/items.hpp"

namespace parsmith {
namespace {

using Nature = Edit::Nature;

std::string brushName(const Brush& brush) {
  return lowerCase(brush.variant.empty() ? brush.label : fmt::format("{} ({})", brush.label, brush.variant));
}

class EditLister {
 public:
  explicit EditLister(const Level& level) : schema_(&schemaOf(level)), level_(&level) {}

  std::vector<Edit> list() {
    for (const Brush& brush : schema_->brushes) {
      if (brush.isRare && !hasWorkOf(*level_, brush)) continue;
      if (brush.gesture == Gesture::PaintCells && !schema_->layer(brush.target)->stacks) addPainting(brush);
      if (brush.gesture == Gesture::FollowPath) addClicks(brush);
    }
    for (const LayerSpec& layer : schema_->layers) {
      if (layer.role == LayerRole::Blocks) addBlockEdits(layer);
      if (layer.stacks) addTileEdits(layer);
      if (layer.wall != kEmpty) addWalls(layer);
    }
    for (const FieldSpec& field : schema_->fields) addFieldEdits(field);
    for (const Helper& helper : schema_->helpers) addHelper(helper);
    addItemEdits(*level_, edits_);
    std::ranges::stable_sort(edits_, {},
                             [](const Edit& edit) { return std::pair(edit.weight, edit.nature); });
    return std::move(edits_);
  }

  std::vector<Edit> listTileMoves() {
    for (const Brush& brush : schema_->brushes) {
      const LayerSpec* layer = brush.gesture == Gesture::PaintCells ? schema_->layer(brush.target) : nullptr;
      // On a layer that stacks, the kind lists the moves of all but walls.
      if (layer == nullptr || (layer->stacks && brush.symbol != layer->wall) ||
          contains(layer->single, brush.symbol))
        continue;
      for (const Point cell : level_->layer(layer->key).cellsOf(brush.symbol)) {
        for (const Direction way : kDirections) addTileMoves(brush, cell, way);
      }
    }
    return std::move(edits_);
  }

 private:
  void addTileMoves(const Brush& brush, Point cell, Direction way) {
    constexpr int kFurthest = 2;
    for (int far = 1; far <= kFurthest; ++far) {
      const Point to = cell + stepOf(way) * far;
      if (!isBare(to)) continue;
      edits_.push_back(
          {Nature::Changes, 2 + far, Box::ofCell(cell), [&brush, cell, to, way, far](Level& level, Budget&) {
             const LayerSpec& layer = *schemaOf(level).layer(brush.target);
             if (!eraseCell(level, layer, cell, brush.symbol).empty() ||
                 !paintCell(level, layer, to, brush.symbol).empty())
               return std::string();
             return fmt::format("Move the {} at {} {} {}", brushName(brush), placeName(cell),
                                counted(far, "cell"), nameOf(way));
           }});
    }
  }

  bool isBare(Point cell) const {
    return level_->bounds().contains(cell) &&
           level_->kind->editor().itemAt(*level_, Vec::centreOf(cell), {}) < 0 &&
           std::ranges::all_of(
               schema_->layers,
               [&](const LayerSpec& layer) { return level_->layer(layer.key).at(cell) == layer.bare(); });
  }

  void addPaint(Nature nature, int weight, const LayerSpec& layer, Area area, Symbol symbol,
                std::string text) {
    edits_.push_back({nature, weight, Box::of(area),
                      [&layer, area, symbol, text = std::move(text)](Level& level, Budget&) {
                        for (const Point cell : area.cells()) {
                          if (!paintCell(level, layer, cell, symbol).empty()) return std::string();
                        }
                        return text;
                      }});
  }

  void addPainting(const Brush& brush) {
    const LayerSpec& layer = *schema_->layer(brush.target);
    const bool single = contains(layer.single, brush.symbol);
    const bool isWall = brush.symbol == layer.wall;
    // One that the board lacks comes before all else.
    const int weightToPut = level_->layer(layer.key).has(brush.symbol) ? 12 : 0;
    for (const Point cell : level_->bounds().cells()) {
      const Area area{cell.x, cell.y, 1, 1};
      const std::string where = fmt::format("{} at {}", brushName(brush), placeName(cell));
      if (level_->layer(layer.key).at(cell) == brush.symbol) {
        if (!single) addPaint(Nature::Removes, isWall ? 1 : 3, layer, area, kEmpty, "Erase the " + where);
      } else if (single) {
        if (isBare(cell))
          addPaint(Nature::Changes, weightToPut, layer, area, brush.symbol, "Put the " + where);
      } else if (!isWall || !isBare(cell)) {
        addPaint(isBare(cell) ? Nature::Adds : Nature::Changes, isBare(cell) ? 4 : 5, layer, area,
                 brush.symbol, "Add " + where);
      }
    }
  }

  void addTileEdits(const LayerSpec& layer) {
    for (TileEdit& edit : level_->kind->editor().tileEdits(*level_)) {
      const Box area = Box::of(Area::between(edit.cells.front().first, edit.cells.back().first));
      const Nature change = edit.added > 0 ? Nature::Adds : Nature::Removes;
      edits_.push_back({edit.added == 0 ? Nature::Changes : change, 3 + std::abs(edit.added), area,
                        [&layer, edit = std::move(edit)](Level& level, Budget&) {
                          for (const auto& [cell, symbol] : edit.cells)
                            level.editLayer(layer.key).set(cell, symbol);
                          return edit.text;
                        }});
    }
  }

  // Every straight wall over bare cells that is one cell long or starts at something.
  void addWalls(const LayerSpec& layer) {
    const std::string name = brushName(*std::ranges::find(schema_->brushes, layer.wall, &Brush::symbol));
    for (const Point cell : level_->bounds().cells()) {
      if (!isBare(cell)) continue;
      const auto isGap = [&](Point step) { return !isBare(cell + step) && !isBare(cell - step); };
      addPaint(isGap({1, 0}) || isGap({0, 1}) ? Nature::Seals : Nature::Adds, 1, layer,
               {cell.x, cell.y, 1, 1}, layer.wall, fmt::format("Paint {} at {}", name, placeName(cell)));
      for (const Direction way : kDirections) {
        if (!isBare(cell - stepOf(way))) addWallsFrom(layer, name, cell, stepOf(way));
      }
    }
  }

  void addWallsFrom(const LayerSpec& layer, const std::string& name, Point start, Point step) {
    for (Point end = start + step; isBare(end); end = end + step) {
      const bool seals = !isBare(end + step);
      if (seals && step.x + step.y < 0) return;  // It is listed from its other end.
      const Area area = Area::between(start, end);
      addPaint(
          seals ? Nature::Seals : Nature::Adds, area.width * area.height, layer, area, layer.wall,
          fmt::format("Paint {} from {} to {}", name, placeName(area.corner()), placeName(area.lastCell())));
    }
  }

  void addClicks(const Brush& brush) {
    for (const Point cell : level_->bounds().cells()) {
      edits_.push_back({Nature::Changes, 2, Box::ofCell(cell), [&brush, cell](Level& level, Budget&) {
                          level.kind->editor().followPath(level, &brush, {cell}, false);
                          return fmt::format("{} at {}", brush.label, placeName(cell));
                        }});
    }
  }

  void addBlockEdits(const LayerSpec& layer) {
    // A board without its hero gets that first.
    const bool leaderless = !layer.leads.empty() && !level_->layer(layer.key).has(layer.leads.front());
    for (const Symbol label : level_->layer(layer.key).symbols()) {
      const Area box = Area::around(cellsOfBlock(*schema_, *level_, label));
      const std::string name = contains(layer.leads, label) ? "the hero" : "block " + toUtf8(label);
      edits_.push_back(
          {Nature::Removes, 4, Box::of(box), [schema = schema_, label, name](Level& level, Budget&) {
             removeBlock(*schema, level, label);
             return "Take away " + name;
           }});
      for (const Direction way : kDirections) addSlides(label, name, box, way);
      if (leaderless) addPromotion(layer, label, box);
      addUnlinking(label, name, box);
    }
    const auto label = leaderless ? layer.leads.front() : unusedLabel(*schema_, *level_);
    for (const Point cell : label ? level_->bounds().cells() : std::vector<Point>()) {
      for (const Point size : {Point{1, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}}) {
        const Area area{cell.x, cell.y, size.x, size.y};
        if (!blockFits(*schema_, *level_, area.cells())) continue;
        edits_.push_back(
            {Nature::Adds, 1 + size.x * size.y, Box::of(area),
             [schema = schema_, area, leaderless, label = label.value_or(kEmpty)](Level& level, Budget&) {
               putBlock(*schema, level, label, area.cells());
               return fmt::format("Add a {} × {} {} at {}", area.width, area.height,
                                  leaderless ? "hero" : "block", placeName(area.corner()));
             }});
      }
    }
  }

  void addUnlinking(Symbol label, const std::string& name, Area box) {
    for (const FieldSpec& field : schema_->fields) {
      const auto holdsIt = [label](const std::u32string& group) { return contains(group, label); };
      if (field.type != FieldType::Links || std::ranges::none_of(linkedGroups(*level_, field.key), holdsIt))
        continue;
      edits_.push_back({Nature::Removes, 3, Box::of(box), [&field, label, name](Level& level, Budget&) {
                          unlinkBlock(level, field.key, label);
                          return "Unchain " + name;
                        }});
    }
  }

  // Heroes are usually wide, and a tall one may take the exit with it.
  void addPromotion(const LayerSpec& layer, Symbol label, Area box) {
    edits_.push_back(
        {Nature::Changes, box.width > 1 ? 1 : 2, Box::of(box), [&layer, label](Level& level, Budget&) {
           level.editLayer(layer.key).replace(label, layer.leads.front());
           return fmt::format("Make block {} the hero", toUtf8(label));
         }});
  }

  void addSlides(Symbol label, const std::string& name, Area box, Direction way) {
    for (int far = 1; box.limitOffset(stepOf(way) * far, level_->bounds()) == stepOf(way) * far; ++far) {
      const Point by = stepOf(way) * far;
      edits_.push_back({Nature::Changes, 2 + far, Box::of(box.movedBy(by)),
                        [schema = schema_, label, by, name, way, far](Level& level, Budget&) {
                          return moveBlock(*schema, level, label, by)
                                     ? fmt::format("Move {} {} {}", name, counted(far, "cell"), nameOf(way))
                                     : "";
                        }});
    }
  }

  void addFieldEdits(const FieldSpec& field) {
    const Box everywhere = Box::of(stageOf(*schema_, *level_));
    const std::string name = lowerCase(field.label);
    const int* number = field.type == FieldType::Number ? level_->field<int>(field.key) : nullptr;
    for (const int value : number != nullptr ? std::vector{*number - 1, *number + 1} : std::vector<int>()) {
      if (value < field.least || value > field.most) continue;
      edits_.push_back({Nature::Changes, 10, everywhere, [&field, value, name](Level& level, Budget&) {
                          level.fields[field.key] = value;
                          return fmt::format("Set {} to {}", name, value);
                        }});
    }
    const auto place = level_->place(field.key);
    for (const Direction way : kDirections) {
      if (!place) break;
      edits_.push_back(
          {Nature::Changes, 8, everywhere,
           [schema = schema_, &field, to = *place + stepOf(way), way, name](Level& level, Budget&) {
             movePlace(*schema, level, field, to);
             return fmt::format("Move the {} 1 cell {}", name, nameOf(way));
           }});
    }
  }

  void addHelper(const Helper& helper) {
    if (!helper.repairs) return;
    // Its first dial is swept, so that the results range from slight to drastic.
    const Dial* dial = helper.dials.empty() ? nullptr : &helper.dials.front();
    const int rolls =
        dial != nullptr ? std::min(16, dial->most - dial->least + 1) : 1 + (helper.rolls ? 2 : 0);
    for (int roll = 0; roll < rolls; ++roll) {
      HelperRequest request{.id = helper.id, .seed = static_cast<std::uint64_t>(roll + 1)};
      if (dial != nullptr) request.dials[dial->id] = dial->least + roll;
      edits_.push_back({Nature::Changes, dial != nullptr ? 20 : 6, Box::of(level_->bounds()),
                        [&helper, request](Level& level, Budget& budget) {
                          Proposal proposal = level.kind->editor().propose(level, request, budget);
                          if (!proposal.level) return std::string();
                          level = std::move(*proposal.level);
                          return request.dials.empty()
                                     ? helper.label
                                     : fmt::format("{} with {} at {}", helper.label,
                                                   helper.dials.front().label, request.dials.begin()->second);
                        }});
    }
  }

  const Schema* schema_;
  const Level* level_;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> editsOf(const Level& level) { return EditLister(level).list(); }

std::vector<Edit> tileMovesOf(const Level& level) { return EditLister(level).listTileMoves(); }

}  // namespace parsmith
