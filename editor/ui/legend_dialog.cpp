#include "editor/ui/legend_dialog.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"
#include "editor/ui/kit/cards.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/modal.hpp"

namespace parsmith::ui {
namespace {

using editor::LegendQuestion;

void legendKinds(LegendQuestion& question, Box box) {
  Kinds kinds;
  std::vector<Segment> segments;
  for (const KindPtr& kind : question.kinds().all()) {
    if (kind->notation() == nullptr) continue;
    kinds.push_back(kind);
    segments.push_back({"legend-kind:" + kind->id(), kind->schema().title, kind == question.legend().kind});
  }
  if (const auto picked = segmented(box, segments)) question.chooseKind(*kinds[*picked]);
}

// A plan of where the tile lies. Returns how often it does.
int drawTileUses(const TiledMap& map, Gid tile, Box box) {
  const float side = box.size().y / static_cast<float>(std::max(map.area.width, map.area.height));
  const Box plan = Box::centred(box.centre(), {side * map.area.width, side * map.area.height});
  fill(plan, colour::kWindow, px(2));
  int uses = 0;
  for (const Point cell : map.area.cells()) {
    const auto isHere = [&](const auto& layer) {
      return unflipped(layer[cell.y * map.area.width + cell.x]) == tile;
    };
    if (std::ranges::none_of(map.layers, isHere)) continue;
    fill({plan.min + Vec::of(cell) * side, plan.min + Vec::of(cell + Point{1, 1}) * side}, colour::kAccent);
    ++uses;
  }
  return uses;
}

void meaningMenu(LegendQuestion& question, const std::string& tile, Box box) {
  const std::vector<Meaning> meanings = meaningsOf(*question.legend().kind);
  const std::string chosen = question.legend().meaningOf(tile);
  const std::string id = "meaning:" + tile;
  if (button(id, box, {withIcon(std::ranges::find(meanings, chosen, &Meaning::id)->label, icon::kDip)}))
    ImGui::OpenPopup(id.c_str());
  if (!ImGui::BeginPopup(id.c_str())) return;
  for (const Meaning& meaning : meanings) {
    if (ImGui::MenuItem(meaning.label.c_str(), nullptr, meaning.id == chosen))
      question.assign(tile, meaning.id);
    mark("means:" + meaning.id, {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}, meaning.label);
  }
  ImGui::EndPopup();
}

void legendPreview(const LegendQuestion& question, Box box) {
  const BoardLine& board = question.board();
  const auto empty = std::ranges::count_if(question.tiles(), [&](Gid gid) {
    return question.legend().meaningOf(question.map().nameOfTile(gid)) == kEmptyMeaning;
  });
  fill(box, colour::kCanvas, px(8));
  box = box.inset(px(12));
  const Box words = cutBottom(box, px(48), px(10));
  drawScene(board.level.kind->thumbnail(board.level), box);
  const std::vector<Problem> faults = faultsOf(board);
  const bool broken = anyError(faults);
  const std::string verdict =
      broken ? faults.front().message
             : "This is a valid board" +
                   (empty > 0 ? ", with " + counted(empty, "sort") + " of tile read as empty." : ".");
  drawWrapped(words, toUtf8(fromUtf8(verdict).substr(0, 120)),
              {broken ? colour::kWarning : colour::kGood, Font::Small});
  mark("legend-verdict", words, verdict);
}

}  // namespace

void LegendDialog::drawPicture(const std::shared_ptr<const editor::Photo>& picture, Box box) {
  const render::Texture& texture = textures_.try_emplace(picture, picture->size, picture->rgba).first->second;
  const Vec size = Vec::of(picture->size);
  box = Box::centred(box.centre(), size * (box.size().y / std::max(size.x, size.y)));
  ImGui::GetWindowDrawList()->AddImage(textureId(texture.name()), im(box.min), im(box.max));
  mark("tile-picture", box);
}

void LegendDialog::drawTiles(LegendQuestion& question, Box box) {
  const Region region("legend-tiles", box);
  const bool anyArt =
      std::ranges::any_of(question.tiles(), [&](Gid gid) { return question.pictureOf(gid) != nullptr; });
  for (const Gid gid : question.tiles()) {
    Box row = nextRow(px(50), px(4));
    if (!isVisible(row)) continue;
    fill(row, colour::kRaised, px(8));
    row = row.inset(px(5));
    const std::string tile = question.map().nameOfTile(gid);
    const Box art = anyArt ? cutLeft(row, row.size().y, px(8)) : Box();
    if (const auto picture = question.pictureOf(gid)) drawPicture(picture, art);
    const int uses = drawTileUses(question.map(), gid, cutLeft(row, row.size().y, px(10)));
    meaningMenu(question, tile, middleBand(cutRight(row, px(210), px(8)), px(30)));
    row = middleBand(row, px(34));
    const std::string given = question.map().classOfTile(gid);
    drawText(cutTop(row, px(18)), tile);
    drawText(row, (given.empty() ? "" : given + " · ") + counted(uses, "cell"), smallPrint());
  }
}

void LegendDialog::draw(editor::Importer& importer) {
  std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
  LegendQuestion& question = *importer.legendQuestion();
  const Modal modal("legend", fmt::format("What do the tiles of {} mean?", fileNameOf(question.path())),
                    px(820));
  paragraph("Say it once. Other maps with these tiles then open at once, here and on the command line.",
            {colour::kMuted}, px(12));
  legendKinds(question, nextRow(px(30), px(12)));
  Box body = nextRow(std::min(px(330), Modal::tallestBody() - px(86)), px(16));
  const ImVec2 below = ImGui::GetCursorScreenPos();
  legendPreview(question, cutRight(body, std::clamp(body.size().x - px(470), px(150), px(290)), px(12)));
  drawTiles(question, padded(body, -px(12)));
  ImGui::SetCursorScreenPos(below);
  Box row = nextRow(px(32));
  const bool confirmed = button("legend-confirm", cutRight(row, buttonWidth("Remember and open"), px(8)),
                                {"Remember and open", Look::Primary});
  const bool cancelled = button("legend-cancel", cutRight(row, px(84)), {"Cancel"});
  if (confirmed || takeKey({key::kEnter})) {
    importer.confirmLegend();
  } else if (cancelled || takeKey({key::kEscape})) {
    importer.cancelLegend();
  }
}

}  // namespace parsmith::ui
