#include "core/formats/source.hpp"

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/format.hpp"
#include "core/kind/game_source.hpp"
#include "core/kind/language.hpp"
#include "core/platform/files.hpp"

namespace parsmith {

Contents Contents::of(std::shared_ptr<const GameSource> source) {
  std::vector<Level> levels = source->levels();
  return {.levels = std::move(levels), .game = std::move(source)};
}

bool operator==(const Contents& a, const Contents& b) {
  if (a.game && b.game) return a.game == b.game || a.game->text() == b.game->text();
  return a.game == b.game && a.levels == b.levels && a.pack == b.pack;
}

bool Source::opensAt(int number) const {
  if (!isEditable()) return false;
  return language || (errors.empty() && number <= sizeOf(boards));
}

bool Source::isEditable() const {
  if (format && language) return true;
  return format && !format->suffix().empty() && format->suffix() != kPackSuffix;
}

Contents Source::contents() const {
  if (language)
    return Contents::of(language->open(file.text, boards.empty() ? nullptr : boards.front().level.kind));
  Contents all{.pack = pack};
  for (const BoardLine& board : boards) all.levels.push_back(board.level);
  return all;
}

Result<std::size_t> Source::boardNumbered(int number) const {
  if (number >= 1 && number <= sizeOf(boards)) return number - 1;
  return fail(noSuchLevel(path, boards.size(), number));
}

Error noSuchLevel(const std::string& path, std::size_t levels, int number) {
  return {"It has " + counted(static_cast<long long>(levels), "level") + ", so there is no level " +
              std::to_string(number) + ".",
          path};
}

std::string Source::placeOf(const BoardLine& board) const {
  return board.line == 0 ? path : path + ":" + std::to_string(board.line);
}

Result<std::string> Source::bytesWithPars(const Pars& pars) const {
  auto bytes = format->withPars(*this, pars);
  return bytes ? bytes : failIn(path, bytes.error());
}

Result<void> Source::writePars(const Pars& pars) const {
  const auto after = bytesWithPars(pars);
  if (!after) return fail(after.error());
  const std::string before = file.bytes();
  if (*after == before) return {};
  // Solving takes time, and someone may have saved the file meanwhile.
  const auto onDisk = readFile(path);
  if (!onDisk) return fail(onDisk.error());
  if (*onDisk == *after) return {};
  if (*onDisk != before)
    return failIn(path, {"The file changed while it was being solved, so it was left alone."});
  return writeFile(path, *after);
}

}  // namespace parsmith
