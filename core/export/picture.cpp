#include "core/export/picture.hpp"

#include <fmt/core.h>

#include <array>

#include "core/base/text.hpp"
#include "core/export/board_figure.hpp"
#include "core/export/cairo_writer.hpp"
#include "core/export/paper_net.hpp"
#include "core/export/svg_writer.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

Result<std::string> viewTypedAs(const Level& level, const std::string& typed) {
  if (typed.empty()) return typed;
  if (lowerCase(typed) == kPlayersView) {
    if (anyError(level.kind->validate(level)))
      return fail({"The level breaks a rule, so no player can be shown it."});
    return kPlayersView;
  }
  Names names;
  for (const Choice& view : level.kind->views(level)) {
    names.push_back(schemaOf(level).views.empty() ? std::to_string(names.size() + 1) : view.value);
    if (names.back() == lowerCase(typed)) return view.value;
  }
  names.emplace_back(kPlayersView);
  return fail({fmt::format("There is no view \"{}\". Choose {}.", typed, listed(names, "or"))});
}

}  // namespace

std::string_view suffixOf(PictureFormat format) {
  constexpr std::array<std::string_view, 3> kSuffixes{".svg", ".png", ".pdf"};
  return kSuffixes[static_cast<std::size_t>(format)];
}

std::optional<PictureFormat> pictureFormatOf(std::string_view path) {
  for (const PictureFormat format : {PictureFormat::Svg, PictureFormat::Png, PictureFormat::Pdf}) {
    if (lowerCase(path).ends_with(suffixOf(format))) return format;
  }
  return std::nullopt;
}

Result<std::string> pictureOf(const Level& level, const PictureRequest& request) {
  const auto view = viewTypedAs(level, request.view);
  if (!view) return fail(view.error());
  if (request.printable && request.format == PictureFormat::Png)
    return fail({"A net must print at its true size, so it is written as .pdf or .svg."});
  const auto figure = request.printable ? (*view == kPlayersView ? paperNet(level.kind->forPlayers(level), {})
                                                                 : paperNet(level, *view))
                                        : boardFigure(level, *view, request.pixels);
  if (!figure) return fail(figure.error());
  if (request.format == PictureFormat::Svg) return writeSvg(*figure);
  return request.format == PictureFormat::Png ? writePng(*figure) : writePdf(*figure);
}

}  // namespace parsmith
