#include "editor/session/journal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <tuple>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/formats/folders.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/source.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/language.hpp"
#include "core/platform/files.hpp"
#include "editor/session/pasted_files.hpp"
#include "editor/session/tracing_files.hpp"

namespace parsmith::editor {
namespace {

// Beside each level file: the path of its own file, a NUL, and the bytes that that held.
constexpr std::string_view kOriginEnding = ".origin";
// And for a game, its text.
constexpr std::string_view kGameEnding = ".game";

// "7.level.json" or, for the third level of its file, "7#3.level.json".
std::string journalName(Journal::Key key) {
  return fmt::format("{}{}{}", key.first, key.second > 1 ? fmt::format("#{}", key.second) : "", kLevelSuffix);
}

int levelIdIn(const std::string& file) {
  const std::string name = fileNameOf(file);
  const std::size_t mark = name.find('#');
  if (mark == std::string::npos) return 1;
  return std::max(1, numberIn<int>(name.substr(mark + 1, name.find('.') - mark - 1)).value_or(1));
}

// Adds what can be read, and names the files that it came from.
void readEntries(const FileReader& reader, const std::string& folder, std::vector<Journal::Entry>& entries,
                 Names& files) {
  for (const std::string& file : filesIn(folder).value_or(Names())) {
    Source source = reader.read(file);
    if (source.boards.empty()) continue;
    const std::string origin = readFile(file + std::string(kOriginEnding)).value_or("");
    const std::size_t end = std::min(origin.find('\0'), origin.size());
    entries.push_back({std::move(source.boards.front().level),
                       {origin.substr(0, end), levelIdIn(file)},
                       origin.substr(std::min(end + 1, origin.size())),
                       readTracing(file)});
    const KindPtr& kind = entries.back().level.kind;
    const Language* language = reader.kinds().languageOf(kind->id());
    if (const auto text = readFile(file + std::string(kGameEnding)); text && language != nullptr)
      entries.back().game = language->open(*text, kind);
    files.push_back(file);
  }
}

// One that still holds a level, which a newer Parsmith may have written, stays.
void removeIfSpent(const std::string& folder) {
  const auto files = entriesOf(folder);
  const auto isLevel = [](const FolderEntry& file) { return file.name.ends_with(kLevelSuffix); };
  if (files && std::ranges::none_of(*files, isLevel) && !holdsPasted(folder)) removeFolder(folder);
}

}  // namespace

// Either thread may write, and an older set of entries never replaces a newer.
struct Journal::Writer {
  Result<void> write(const Work& work, int serial) {
    const std::scoped_lock lock(mutex);
    if (serial < lastSerial) return {};
    lastSerial = serial;
    const Entries& entries = work.entries;
    if (work == Work() && claim) {
      removeFolder(claim->folder());
      claim.reset();
    }
    if (work == Work()) return {};
    const auto folder = ownFolder();
    if (!folder) return fail(folder.error());
    const auto fileOf = [&](Key key) { return *folder + "/" + journalName(key); };
    for (const auto& [key, entry] : entries) {
      if (auto done = writeEntry(fileOf(key), key, entry); !done) return done;
    }
    if (work.pasted != written.pasted) {
      if (auto done = writePasted(*folder, work.pasted ? *work.pasted : Batch::PastedRows()); !done)
        return done;
      written.pasted = work.pasted;
    }
    std::erase_if(written.entries, [&](const auto& old) {
      const std::string file = fileOf(old.first);
      return !entries.contains(old.first) && std::remove(file.c_str()) == 0 &&
             writeTracing(file, std::nullopt, old.second.tracing);
    });
    return {};
  }

  Result<void> writeEntry(const std::string& file, Key key, const Entry& entry) {
    const auto old = written.entries.find(key);
    const bool known = old != written.entries.end();
    if (known && old->second == entry) return {};
    if (!known || old->second.ref != entry.ref || old->second.savedBytes != entry.savedBytes) {
      if (auto done = writeFile(file + std::string(kOriginEnding), entry.ref.path + '\0' + entry.savedBytes);
          !done)
        return done;
    }
    if (auto done = writeTracing(file, entry.tracing, known ? old->second.tracing : std::nullopt); !done)
      return done;
    if (auto done =
            entry.game ? writeFile(file + std::string(kGameEnding), entry.game->text()) : Result<void>();
        !done)
      return done;
    return writeFile(file, writeLevel(entry.level)).map([&] { written.entries[key] = entry; });
  }

  Result<std::string> ownFolder() {
    if (auto made = makeFolders(root); !made) return fail(made.error());
    if (claim && !isFolder(claim->folder())) claim.reset();
    for (int number = 1; !claim; ++number) {
      written = {};
      const std::string folder = fmt::format("{}/{}", root, number);
      if (makeNewFolder(folder)) claim = FolderClaim::of(folder);
      if (number == kMostFolders || !pathExists(folder)) return failIn(folder, {"Cannot make the folder."});
    }
    return claim->folder();
  }

  static constexpr int kMostFolders = 1000;
  std::string root;
  std::mutex mutex;
  int lastSerial = 0;
  std::optional<FolderClaim> claim;
  Work written;
};

Journal::Journal(Scheduler& scheduler, const FileReader& reader, std::string root)
    : scheduler_(&scheduler), writer_(std::make_shared<Writer>()) {
  for (const FolderEntry& folder : entriesOf(root).value_or(std::vector<FolderEntry>())) {
    auto claim = FolderClaim::of(pathFrom(root, folder.name));
    if (!claim) continue;
    readEntries(reader, claim->folder(), leftBehind_, leftFiles_);
    if (readPasted(claim->folder(), reader.kinds(), leftPastes_)) foldersOfPastes_.push_back(claim->folder());
    abandoned_.push_back(std::move(*claim));
  }
  if (leftBehind_.empty() && leftPastes_.empty()) discardLeftBehind();
  writer_->root = std::move(root);
}

void Journal::discardLeftBehind() {
  for (const std::string& file : std::exchange(leftFiles_, {})) std::remove(file.c_str());
  for (const std::string& folder : std::exchange(foldersOfPastes_, {})) std::ignore = writePasted(folder, {});
  for (const FolderClaim& claim : abandoned_) removeIfSpent(claim.folder());
  abandoned_.clear();
  leftBehind_.clear();
  leftPastes_.clear();
}

std::optional<Error> Journal::keep(Work work) {
  std::optional<Error> news;
  if (const auto result = job_.take()) {
    if (!*result && !failing_) news = result->error();
    failing_ = !*result;
    patience_ = failing_ ? std::clamp(2 * patience_, 0.5, 300.0) : 0;
    retryAt_ = now() + patience_;
  }
  if (job_.running() || (work == handedOver_ && (!failing_ || now() < retryAt_))) return news;
  handedOver_ = std::move(work);
  job_ = {*scheduler_,
          [writer = writer_, work = handedOver_, serial = ++serial_](
              Control& /*control*/, const auto& /*post*/) { return writer->write(work, serial); }};
  return news;
}

Result<void> Journal::keepNow(const Work& work) {
  handedOver_ = work;
  return writer_->write(work, ++serial_);
}

Document documentOf(FileMonitor& monitor, const Journal::Entry& entry) {
  const auto& [path, id] = entry.ref;
  const auto version = std::make_shared<const FileVersion>(FileStamp{-1}, entry.savedBytes,
                                                           monitor.reader().parse(path, entry.savedBytes));
  const Source& saved = version->source;
  if (entry.game) {
    const bool isFiled = !path.empty() && saved.language;
    Document document(isFiled ? std::make_shared<FileDocument>(monitor, path, version)
                              : std::make_shared<FileDocument>(entry.game),
                      id);
    if (!isFiled) document.file().markAsOnlyCopy();
    document.file().commit(kRestoreStep, Contents::of(entry.game));
    return document;
  }
  const bool hasFile = !path.empty() && saved.isEditable() && id <= sizeOf(saved.boards) &&
                       saved.boards[id - 1].level.kind == entry.level.kind;
  Document document =
      hasFile ? Document(std::make_shared<FileDocument>(monitor, path, version), id) : Document(entry.level);
  if (!hasFile) document.file().markAsOnlyCopy();
  document.commit(kRestoreStep, entry.level);
  return document;
}

}  // namespace parsmith::editor
