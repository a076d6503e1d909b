#include "core/formats/file_reader.hpp"

#include "core/formats/format.hpp"
#include "core/formats/pack_file.hpp"
#include "core/platform/files.hpp"

namespace parsmith {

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
    tryFormats(true, source.file.text);
  }
  for (Error& error : source.errors) error.file = path;
  return source;
}

Source FileReader::read(const std::string& path, const ReadOptions& options) const {
  const auto bytes = readFile(path);
  return bytes ? parse(path, *bytes, options) : Source{.path = path, .errors = {bytes.error()}};
}

Source FileReader::readEntry(const std::string& packPath, const std::string& entry) const {
  Source source = read(pathOfEntry(packPath, entry));
  if (auto errors = errorsAsEntry(source, packPath); !errors.empty())
    return {.path = source.path, .errors = std::move(errors)};
  return source;
}

std::vector<Error> errorsAsEntry(const Source& source, const std::string& packPath) {
  std::vector<Error> errors = source.errors;
  if (errors.empty() && !source.isLevelFile())
    errors = {{"An entry of a pack must be a level file.", source.path}};
  for (Error& error : errors) error.message += " It is listed in " + fileNameOf(packPath) + ".";
  return errors;
}

}  // namespace parsmith
