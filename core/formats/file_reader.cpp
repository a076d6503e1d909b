#include "core/formats/file_reader.hpp"

#include <algorithm>
#include "core/formats/format.hpp"
#include "core/formats/pack_file.hpp"
#include "core/platform/files.hpp"

namespace parsmith {

namespace {

// As Git leaves it: a line of <, then one of =, then one of >.
std::optional<Error> unresolvedMergeIn(std::string_view text) {
  const std::size_t start = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
  if (text.find("\n>>>>>>> ", text.find("\n=======", start)) == std::string_view::npos) return std::nullopt;
  return errorAt(text, start + (text[start] == '\n' ? 1 : 0),
                 "The file holds an unresolved merge. Keep one side of it, and delete the lines of <<<<<<<, "
                 "======= and >>>>>>>.");
}

// On each board whose name it spoils or, if there is none, on the first.
void warnOfReplacedBytes(Source& source) {
  const Error first = errorAt(source.file.text, source.file.firstReplaced(), "");
  const Problem warning{
      "not-utf8", Severity::Warning,
      "The file is not all UTF-8, from line " + std::to_string(first.line) +
          " on, so some characters read as \uFFFD. Save it as UTF-8, which Excel calls CSV UTF-8."};
  bool told = false;
  for (BoardLine& board : source.boards) {
    const auto isSpoilt = [](const auto& layer) { return layer.second.has(U'\uFFFD'); };
    // Two different bytes would read as one label.
    if (board.places.empty() && std::ranges::any_of(board.level.layers, isSpoilt))
      board.remarks.push_back({"bad-notation", Severity::Error, "A cell of the board is not UTF-8 text."});
    if (board.level.name.find("\uFFFD") == std::string::npos) continue;
    board.remarks.push_back(warning);
    told = true;
  }
  if (!told) (source.boards.empty() ? source.remarks : source.boards.front().remarks).push_back(warning);
}

}  // namespace

FileReader::FileReader(Catalog kinds) : kinds_(std::move(kinds)), formats_(builtInFormats()) {}

Source FileReader::parse(const std::string& path, std::string_view bytes, const ReadOptions& options) const {
  Source source{.path = path, .kinds = kinds_, .options = options};
  const auto tryFormats = [&](bool asText, std::string_view content) {
    for (const FormatPtr& format : formats_) {
      if (format->isText() != asText || !format->recognises(source, content)) continue;
      source.format = format;
      format->read(source, content);
      return true;
    }
    return false;
  };
  if (!tryFormats(false, bytes)) {
    auto file = TextFile::decode(bytes);
    if (!file) return {.path = path, .errors = {failIn(path, file.error()).value()}};
    source.file = std::move(*file);
    if (auto merge = unresolvedMergeIn(source.file.text))
      return {.path = path, .errors = {failIn(path, *merge).value()}};
    tryFormats(true, source.file.text);
    if (!source.file.replaced.empty()) warnOfReplacedBytes(source);
  }
  for (Error& error : source.errors) error.file = path;
  for (Error& warning : source.warnings) warning.file = path;
  return source;
}

Source FileReader::read(const std::string& path, const ReadOptions& options) const {
  const auto bytes = readFile(path);
  return bytes ? parse(path, *bytes, options) : Source{.path = path, .errors = {bytes.error()}};
}

Error listedIn(Error error, const std::string& packPath) {
  error.message += " It is listed in " + fileNameOf(packPath) + ".";
  return error;
}

std::vector<Error> errorsAsEntry(const Source& source, const std::string& packPath) {
  std::vector<Error> errors = source.errors;
  if (errors.empty() && !source.isLevelFile())
    errors = {{"An entry of a pack must be a level file.", source.path}};
  for (Error& error : errors) error = listedIn(error, packPath);
  return errors;
}

}  // namespace parsmith
