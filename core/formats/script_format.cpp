#include "core/formats/script_format.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/format.hpp"
#include "core/formats/limits.hpp"
#include "core/kind/game_source.hpp"
#include "core/kind/language.hpp"

namespace parsmith {
namespace {

BoardLine boardLineOf(ScriptLevel read) {
  BoardLine board{.level = std::move(read.level),
                  .line = read.rows.front().line,
                  .column = read.rows.front().column,
                  .parSlot = std::move(read.parSlot),
                  .remarks = std::move(read.remarks)};
  const Grid& grid = board.level.layers.begin()->second;
  for (int y = 0; y < grid.height(); ++y) {
    std::vector<TextPlace>& row = board.places.emplace_back();
    for (int x = 0; x < sizeOf(grid.rows()[y]); ++x)
      row.push_back({read.rows[y].line, read.rows[y].column + x});
  }
  return board;
}

class ScriptFormat final : public Format {
 public:
  bool recognises(const Source& source, std::string_view content) const override {
    return languageOf(source, content) != nullptr;
  }
  bool canBeListed() const override { return true; }

  void read(Source& source, std::string_view content) const override {
    if (std::cmp_greater(std::ranges::count(content, '\n') + std::ranges::count(content, '\r'),
                         2 * kMostLines))
      return source.errors.push_back({"The text has over " + counted(kMostLines, "line") + "."});
    const LanguagePtr language = languageOf(source, content);
    Script script = language->read(content);
    if (script.levels.size() > kMostBoards)
      return source.errors.push_back({"The file has over " + counted(kMostBoards, "level") + "."});
    for (ScriptLevel& level : script.levels) source.boards.push_back(boardLineOf(std::move(level)));
    if (language->isEditable()) source.language = language;
    source.errors = std::move(script.errors);
    source.warnings = std::move(script.warnings);
  }

  std::string write(const Source& original, const Contents& contents) const override {
    return original.file.withText(contents.game->text()).bytes();
  }

  Result<std::string> withPars(const Source& original, const Pars& pars) const override {
    return withParsInSlots(original, pars, "A par would change how this text is read, so it was left alone.");
  }

 private:
  static LanguagePtr languageOf(const Source& source, std::string_view content) {
    for (const LanguagePtr& language : source.kinds.languages()) {
      if (language->recognises(source.path, content)) return language;
    }
    return nullptr;
  }
};

}  // namespace

FormatPtr scriptFormat() {
  static const FormatPtr kScripts = std::make_shared<const ScriptFormat>();
  return kScripts;
}

}  // namespace parsmith
