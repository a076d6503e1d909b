#include "core/export/cairo_writer.hpp"

#include <cairo-pdf.h>
#include <cairo.h>

#include <memory>

#include "core/platform/shared_library.hpp"

// Linking Cairo would add milliseconds to the start of every command, so each function is looked up when it
// is first called.
#define CAIRO(name)                                                          \
  [] {                                                                       \
    static void* const kAddress = findInLibrary("cairo", 2, "cairo_" #name); \
    return reinterpret_cast<decltype(&cairo_##name)>(kAddress);              \
  }()

namespace parsmith {
namespace {

using CairoSurface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

// The newest function that is used here stands for all.
Result<void> findCairo() {
  if (CAIRO(pdf_surface_set_metadata) != nullptr) return {};
  return fail({"PNG and PDF files need Cairo 1.16 or later, which is in Debian's libcairo2. SVG does not."});
}

cairo_status_t appendBytes(void* bytes, const unsigned char* more, unsigned count) {
  static_cast<std::string*>(bytes)->append(more, more + count);
  return CAIRO_STATUS_SUCCESS;
}

void pickColour(cairo_t* pen, Colour colour) {
  const auto share = [&](unsigned shift) { return (colour.rgb >> shift & 0xFFU) / 255.0; };
  CAIRO(set_source_rgba)(pen, share(16), share(8), share(0), colour.alpha);
}

void followStep(cairo_t* pen, const Path::Step& step) {
  const auto [a, b, c] = step.points;
  switch (step.verb) {
    case Path::Verb::Move: CAIRO(move_to)(pen, a.x, a.y); break;
    case Path::Verb::Line: CAIRO(line_to)(pen, a.x, a.y); break;
    case Path::Verb::Curve: CAIRO(curve_to)(pen, a.x, a.y, b.x, b.y, c.x, c.y); break;
    case Path::Verb::Close: CAIRO(close_path)(pen); break;
  }
}

cairo_status_t paintFigure(const CairoSurface& surface, const Figure& figure, double scale) {
  cairo_t* pen = CAIRO(create)(surface.get());
  CAIRO(scale)(pen, scale, scale);
  CAIRO(set_line_cap)(pen, CAIRO_LINE_CAP_ROUND);
  CAIRO(set_line_join)(pen, CAIRO_LINE_JOIN_ROUND);
  pickColour(pen, figure.ground);
  CAIRO(paint)(pen);
  for (const Path& path : figure.paths) {
    for (const Path::Step& step : path.steps) followStep(pen, step);
    pickColour(pen, path.colour);
    CAIRO(set_line_width)(pen, path.stroke);
    (path.stroke > 0 ? CAIRO(stroke) : CAIRO(fill))(pen);
  }
  const cairo_status_t status = CAIRO(status)(pen);
  CAIRO(destroy)(pen);
  return status;
}

Result<std::string> bytesUnless(cairo_status_t status, const std::string& bytes) {
  if (status == CAIRO_STATUS_SUCCESS) return bytes;
  return fail({std::string("The picture could not be drawn: ") + CAIRO(status_to_string)(status) + "."});
}

}  // namespace

Result<std::string> writePng(const Figure& figure) {
  if (const auto found = findCairo(); !found) return fail(found.error());
  const Point pixels = figure.size.cell();
  const CairoSurface surface(CAIRO(image_surface_create)(CAIRO_FORMAT_RGB24, pixels.x, pixels.y),
                             CAIRO(surface_destroy));
  std::string bytes;
  cairo_status_t status = paintFigure(surface, figure, 1);
  if (status == CAIRO_STATUS_SUCCESS)
    status = CAIRO(surface_write_to_png_stream)(surface.get(), appendBytes, &bytes);
  return bytesUnless(status, bytes);
}

Result<std::string> writePdf(const Figure& figure) {
  if (const auto found = findCairo(); !found) return fail(found.error());
  const double points = figure.measure == Measure::Millimetres ? 72 / 25.4 : 72.0 / 96;
  std::string bytes;
  const CairoSurface surface(CAIRO(pdf_surface_create_for_stream)(appendBytes, &bytes, figure.size.x * points,
                                                                  figure.size.y * points),
                             CAIRO(surface_destroy));
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_TITLE, figure.title.c_str());
  // Without a date, one level always gives the same bytes.
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  const cairo_status_t status = paintFigure(surface, figure, points);
  CAIRO(surface_finish)(surface.get());
  return bytesUnless(status != CAIRO_STATUS_SUCCESS ? status : CAIRO(surface_status)(surface.get()), bytes);
}

}  // namespace parsmith

#undef CAIRO
