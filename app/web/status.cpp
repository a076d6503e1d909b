#include "app/web/status.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"
#include "core/formats/json_text.hpp"
#include "core/kind/kind.hpp"
#include "core/model/items.hpp"

namespace parsmith::web {

std::string statusOf(PageGame& game, const KeyCursor& cursor) {
  const PlaySession& session = game.session();
  const Position& position = session.position();
  News news = game.takeNews();
  for (std::string& move : news.moves) move = jsonQuoted(move);
  Names stocks;
  for (const Brush& tool : schemaOf(session.level()).playTools) {
    const auto stock = position.stockOf(tool.id);
    stocks.push_back(stock ? std::to_string(*stock) : "null");
  }
  const Standing standing = position.standing();
  return fmt::format(
      R"({{"won":{},"lost":{},"cost":{},"canUndo":{},"isSolid":{},"isHolding":{},"moves":[{}],"blocked":{},"remark":{},"stocks":[{}],"cursor":{}}})",
      standing == Standing::Won, standing == Standing::Lost, position.cost(), session.canUndo(),
      game.isSolid(), session.drag() != nullptr, joined(news.moves, ","), news.blocked,
      jsonQuoted(news.whyNot.empty() ? position.remark() : news.whyNot), joined(stocks, ","),
      cursor.pixel() ? fmt::format("[{:.0f},{:.0f}]", cursor.pixel()->x, cursor.pixel()->y) : "null");
}

std::vector<LegendEntry> legendOf(const Level& level) {
  const Schema& schema = schemaOf(level);
  std::vector<LegendEntry> legend;
  legend.reserve(schema.playTools.size());
  for (const Brush& tool : schema.playTools) legend.push_back({tool.label, tool.help, &tool.picture});
  for (const Brush& brush : schema.brushes) {
    const LayerSpec* layer = schema.layer(brush.target);
    // What a designer's own objects do is for the player to find out.
    if ((layer == nullptr || !layer->stacks) && hasWorkOf(level, brush) &&
        std::ranges::count(legend, brush.label, &LegendEntry::label) == 0)
      legend.push_back({brush.label, brush.help, &brush.picture});
  }
  for (const FieldSpec& field : schema.fields) {
    if (!field.forPlayers.empty() && level.fieldOr(field.key, field.usual) != field.usual)
      legend.push_back({field.label, field.forPlayers, &field.picture});
  }
  return legend;
}

std::string aboutLevel(const PageGame& game) {
  const Level& level = game.session().level();
  Names legend;
  for (const LegendEntry& entry : legendOf(level))
    legend.push_back(
        fmt::format(R"({{"label":{},"help":{}}})", jsonQuoted(entry.label), jsonQuoted(entry.help)));
  return fmt::format(R"({{"folds":{},"playsByKeys":{},"tools":{},"legend":[{}]}})", game.folds(),
                     schemaOf(level).playsByKeys, schemaOf(level).playTools.size(), joined(legend, ","));
}

}  // namespace parsmith::web
