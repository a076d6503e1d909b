#include "editor/playtesting/playtests.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/hash.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "core/playtest/record_text.hpp"

namespace parsmith::editor {
namespace {

struct FiledRecords {
  // The pack or game that the last of them went to.
  std::string owner;
  int count = 0;
  std::vector<Error> errors;
};

// How well the record fits: a level that is just as they saw it counts for more than one of that name.
int fitOf(const PlayRecord& record, const PlaytestPack& pack) {
  int fit = 0;
  for (const Visit& visit : record.visits) {
    if (const auto place = pack.placeOf(visit.file, visit.board))
      fit += visit.board == pack.levels[*place].fingerprint ? 1000 : 1;
  }
  return fit;
}

// `named` holds each one's text, by its file's name.
void keepCopies(const std::string& folder, const std::map<std::string, std::string>& named,
                FiledRecords& filed) {
  std::vector<NewFile> fresh;
  for (const auto& [name, bytes] : named) {
    if (!pathExists(fmt::format("{}/{}", folder, name))) fresh.push_back({name, bytes});
  }
  const auto done = makeFolders(folder).and_then([&] { return createFiles(folder, fresh); });
  if (done) return;
  filed.errors.push_back(done.error());
  filed.count -= sizeOf(fresh);
}

FiledRecords fileRecords(const std::vector<NewFile>& files, const Names& owners, const FileReader& reader) {
  std::vector<PlaytestPack> packs;
  for (const std::string& owner : owners) packs.push_back(playtestPackOf(reader.read(owner), reader));
  FiledRecords filed;
  std::map<std::string, std::map<std::string, std::string>> copies;
  for (const NewFile& file : files) {
    auto record = readRecord(file.bytes);
    const auto best = std::ranges::max_element(
        packs, {}, [&](const PlaytestPack& pack) { return record ? fitOf(*record, pack) : 0; });
    if (record && record->visits.empty()) record = fail({"No level had been opened when it was sent."});
    if (record && (best == packs.end() || fitOf(*record, *best) == 0))
      record = fail(
          {fmt::format("It was played on “{}”. Open that pack or game, and then bring the record in again.",
                       record->visits.front().file)});
    if (!record) {
      filed.errors.push_back(failIn(fileNameOf(file.name), record.error()).value());
      continue;
    }
    ++filed.count;
    filed.owner = best->path;
    const std::string folder = besideFile(best->path, kRecordFolderSuffix);
    // Not the message that it came in.
    const std::string text = std::string(trimmed(recordTextIn(file.bytes).value())) + "\n";
    if (folderOf(canonicalPath(file.name)) != canonicalPath(folder))
      copies[folder][fmt::format("{}-{:016x}{}", stemOf(record->player.empty() ? "player" : record->player),
                                 hashOfText(text), kRecordSuffix)] = text;
  }
  for (const auto& [folder, named] : copies) keepCopies(folder, named, filed);
  return filed;
}

}  // namespace

std::string Playtests::pathInFront() const {
  if (const Tab* tab = tabs_->active())
    return tab->document().path().empty() ? "" : packs_->packOrFile(tab->document().path());
  return tabs_->isShowing(Page::Playtest) || packs_->campaign() == nullptr ? path_
                                                                           : packs_->campaign()->path();
}

void Playtests::update() {
  sender_.update();
  skins_.update(tabs_->active() != nullptr || isShowing(View::Skin) ? pathInFront() : "");
  if (isShowing(View::Skin)) boards_.update();
  // A level may have been saved meanwhile, and not even one frame may show what no longer holds.
  if (!std::exchange(wasShowing_, isShowing(View::Results)) && wasShowing_) reviewer_.lookNow();
  if (isShowing(View::Results)) reviewer_.update();
}

void Playtests::open(const std::string& path, View view) {
  view_ = view;
  tabs_->show(Page::Playtest);
  wasShowing_ = false;
  if (std::exchange(path_, path) == path) return;
  pick_ = {};
  reviewer_.follow(path);
  boards_ = {services_->scheduler,
             [reader = services_->files.reader(), path](Stamps& stamps, Control& /*control*/) {
               Boards boards{playtestPackOf(reader.read(path), reader)};
               stamps.add(boards.pack.files);
               boards.slots = slotsOf(boards.pack.boards());
               return boards;
             }};
}

void Playtests::withPathInFront(const std::function<void(const std::string&)>& then) {
  if (const std::string path = pathInFront(); !path.empty()) return then(path);
  if (Tab* tab = tabs_->active()) saver_->saveForPack(*tab, {}, then);
}

void Playtests::show(View view) {
  withPathInFront([this, view](const std::string& path) { open(path, view); });
}

void Playtests::askToSend() {
  withPathInFront([this](const std::string& path) {
    open(path, view_);
    sender_.askToSend(path);
  });
}

void Playtests::close() {
  path_.clear();
  boards_ = {};
  reviewer_ = {*services_, *tabs_};
  tabs_->leave(Page::Playtest);
}

void Playtests::takeRecords(std::vector<NewFile> records) {
  Names owners{pathInFront()};
  addOnce(owners, path_);
  if (packs_->campaign() != nullptr) addOnce(owners, packs_->campaign()->path());
  for (const auto& tab : tabs_->all()) addOnce(owners, tab->document().path());
  std::erase(owners, "");
  services_->files.load(
      [records = std::move(records), owners](const FileReader& reader) {
        return fileRecords(records, owners, reader);
      },
      [this](const FiledRecords& filed) {
        services_->prompts.tellUnreadable(filed.errors);
        if (filed.count == 0) return;
        open(filed.owner, View::Results);
        services_->prompts.notify(fmt::format("Kept {} in {}.", counted(filed.count, "record"),
                                              fileNameOf(besideFile(filed.owner, kRecordFolderSuffix))));
      });
}

void Playtests::takeSkinFiles(const Names& paths) {
  if (boards() != nullptr) skins_.take(paths, boards()->slots, pick_.name, pick_.isSound);
}

void Playtests::askForSkinFile() {
  FileRequest request{false,
                      "Choose a file for “" + pick_.name + "”",
                      folderOf(path_),
                      "",
                      {kPictureEndings.begin(), kPictureEndings.end()}};
  if (pick_.isSound) request.endings = {kSoundEndings.begin(), kSoundEndings.end()};
  services_->prompts.askForFiles({request, [this, pick = pick_](const Names& paths) {
                                    skins_.put(paths.front(), pick.name, pick.isSound);
                                  }});
}

}  // namespace parsmith::editor
