#include "core/export/lettering.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/platform/files.hpp"
#include "core/platform/system.hpp"

namespace parsmith {
namespace {

class Typeface {
 public:
  explicit Typeface(const std::string& fileName) {
    const std::string file = readFile(findFont(fileName)).value_or("");
    bytes_.assign(file.begin(), file.end());
    loaded_ = !bytes_.empty() && stbtt_InitFont(&font_, bytes_.data(), 0) != 0;
  }
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  bool isLoaded() const { return loaded_; }
  bool has(char32_t letter) const {
    return loaded_ && stbtt_FindGlyphIndex(&font_, static_cast<int>(letter)) != 0;
  }

  // From the top of a line of that height to its baseline.
  float ascent(float height) const {
    int units = 0;
    stbtt_GetFontVMetrics(&font_, &units, nullptr, nullptr);
    return static_cast<float>(units) * stbtt_ScaleForPixelHeight(&font_, height);
  }

  // Adds the letter at the pen, which is on the baseline, and moves the pen on.
  void write(char32_t letter, float height, Vec& pen, Path& path) const {
    const float scale = stbtt_ScaleForPixelHeight(&font_, height);
    const auto at = [&](int x, int y) { return pen + Vec::of({x, -y}) * scale; };
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetCodepointShape(&font_, static_cast<int>(letter), &vertices);
    Vec last;
    for (const stbtt_vertex& vertex : std::span(vertices, count)) {
      const Vec end = at(vertex.x, vertex.y);
      const Vec control = at(vertex.cx, vertex.cy);
      if (vertex.type == STBTT_vcubic) {
        path.steps.push_back({Path::Verb::Curve, {control, at(vertex.cx1, vertex.cy1), end}});
      } else if (vertex.type == STBTT_vcurve) {
        path.steps.push_back(
            {Path::Verb::Curve, {(last + control * 2) * (1.0F / 3), (end + control * 2) * (1.0F / 3), end}});
      } else {
        path.steps.push_back({vertex.type == STBTT_vmove ? Path::Verb::Move : Path::Verb::Line, {end}});
      }
      last = end;
    }
    stbtt_FreeShape(&font_, vertices);
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font_, static_cast<int>(letter), &advance, nullptr);
    pen.x += static_cast<float>(advance) * scale;
  }

 private:
  std::vector<unsigned char> bytes_;
  stbtt_fontinfo font_{};
  bool loaded_ = false;
};

const Typeface& usualTypeface() {
  static const Typeface kUsual("Inter-SemiBold.otf");
  return kUsual;
}

const Typeface& typefaceFor(char32_t letter) {
  const Typeface& usual = usualTypeface();
  if (usual.has(letter)) return usual;
  static const std::array kEastern{Typeface(kEasternFonts[0]), Typeface(kEasternFonts[1])};
  const auto* found = std::ranges::find_if(kEastern, [&](const Typeface& face) { return face.has(letter); });
  return found != kEastern.end() ? *found : usual;
}

}  // namespace

Result<Path> lettered(const Shape& label) {
  if (!usualTypeface().isLoaded())
    return fail({"The picture needs the font Inter-SemiBold.otf, which is in Debian's fonts-inter."});
  const float height = label.box.size().y;
  Path path{.colour = label.colour, .text = label.text};
  Vec pen;
  for (const char32_t letter : fromUtf8(label.text)) typefaceFor(letter).write(letter, height, pen, path);
  const Vec start{label.box.centre().x - pen.x / 2, label.box.min.y + usualTypeface().ascent(height)};
  for (Path::Step& step : path.steps) {
    for (Vec& point : step.points) point = point + start;
  }
  return path;
}

}  // namespace parsmith
