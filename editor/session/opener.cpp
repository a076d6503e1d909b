#include "editor/session/opener.hpp"

#include <algorithm>
#include <variant>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/folders.hpp"
#include "core/formats/stages_file.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {

namespace {

// A level, a pack or a record opens as it would anywhere else.
bool isForSkin(const std::string& path) {
  const SkinFileName name(path);
  return name.stem + name.ending == kSkinSettingsName ||
         (name.ending != ".json" && name.ending != ".txt" && name.ending != kRecordFolderSuffix);
}

void tellOfRemarks(const Source& source, Prompts& prompts) {
  const auto& remarks =
      source.isLevelFile() && !source.boards.empty() ? source.boards.front().remarks : source.remarks;
  if (!remarks.empty())
    prompts.tell("Not all of " + fileNameOf(source.path) + " could be read", remarks.front().message);
}

}  // namespace

struct Opener::Opened {
  // Of folders.
  std::vector<Error> errors;
  std::vector<std::variant<FileVersion, Result<Photo>>> files;
  std::vector<NewFile> records;
  Names stages;

  void addFile(const FileReader& reader, const std::string& path, const ReadOptions& options) {
    if (isPhotoName(path)) return void(files.emplace_back(readPhoto(path)));
    if (lowerCase(path).ends_with(kStagesSuffix)) return stages.push_back(path);
    const auto bytes = readFile(path);
    if (bytes && (isRecordName(lowerCase(fileNameOf(path))) || looksLikeRecord(*bytes))) {
      records.push_back({path, *bytes});
    } else {
      files.emplace_back(readVersion(reader, path, options));
    }
  }
};

Opener::Opened Opener::readAll(const FileReader& reader, const Names& paths, const ReadOptions& options) {
  Opened opened;
  for (const std::string& path : paths) {
    FolderListing listing = isFolder(path) ? listFolder(path) : FolderListing{{path}};
    if (auto records = listing.files.empty() ? listFolder(path, isRecordName) : FolderListing();
        !records.files.empty())
      listing = std::move(records);
    const auto& [files, errors] = listing;
    append(opened.errors, errors);
    // A folder with a pack in it opens as that.
    const auto pack = std::ranges::find_if(
        files, [](const std::string& file) { return lowerCase(file).ends_with(kPackSuffix); });
    for (const std::string& file : pack != files.end() ? Names{*pack} : files)
      opened.addFile(reader, file, options);
  }
  return opened;
}

void Opener::open(const Names& paths) {
  if (paths.empty()) return;
  if (playtests_->isShowing(Playtests::View::Skin) && !mustWait() && std::ranges::all_of(paths, isForSkin))
    return playtests_->takeSkinFiles(paths);
  services_->files.load(
      [paths, options = importer_->options()](const FileReader& reader) {
        return readAll(reader, paths, options);
      },
      [this, paths](Opened opened) {
        if (!mustWait()) return place(std::move(opened));
        // They are read again then, since the answer may change them.
        append(waiting_, paths);
        services_->prompts.notify(fileNameOf(paths.front()) + " will open once this dialog is closed.");
      });
}

void Opener::update() {
  if (!mustWait()) open(std::exchange(waiting_, {}));
}

void Opener::place(Opened opened) {
  services_->prompts.tellUnreadable(opened.errors);
  const bool many = opened.files.size() > kMostAsTabs;
  std::vector<FileVersion> others;
  for (auto& file : opened.files) {
    auto* version = std::get_if<FileVersion>(&file);
    if (version == nullptr) {
      trace(std::move(std::get<Result<Photo>>(file)));
      continue;
    }
    const Source& source = version->source;
    if (const Tab* tab = many ? nullptr : tabs_->withFile(source.path)) {
      tabs_->activate(tab);
      continue;
    }
    if (!many && (!source.boards.empty() || source.map || source.language))
      services_->preferences.noteRecent(canonicalPath(source.path));
    if (!many) tellOfRemarks(source, services_->prompts);
    if (source.pack) {
      packs_->open(std::make_shared<const FileVersion>(std::move(*version)));
      tabs_->show(Page::Pack);
    } else if (!many && source.language) {
      tabs_->add(std::make_shared<const FileVersion>(std::move(*version)), 1);
    } else if (!many && source.opensAt(1) && source.boards.size() <= kMostAsTabs) {
      const auto shared = std::make_shared<const FileVersion>(std::move(*version));
      for (int id = 1; id <= sizeOf(shared->source.boards); ++id) tabs_->add(shared, id);
      tabs_->activate(tabs_->withFile(shared->source.path));
    } else {
      others.push_back(std::move(*version));
    }
  }
  importer_->take(std::move(others));
  if (!opened.stages.empty()) stages_->open(opened.stages.back());
  if (!opened.records.empty()) playtests_->takeRecords(std::move(opened.records));
}

void Opener::rememberOpen() {
  Preferences& preferences = services_->preferences;
  preferences.openPack = packs_->campaign() != nullptr ? packs_->campaign()->path() : "";
  preferences.openLevels.clear();
  preferences.frontLevel = 0;
  for (const auto& tab : tabs_->all()) {
    if (tab->document().path().empty()) continue;
    preferences.openLevels.push_back(tab->document().ref());
    if (tab.get() == tabs_->active()) preferences.frontLevel = sizeOf(preferences.openLevels);
  }
}

void Opener::reopen() {
  const Preferences& preferences = services_->preferences;
  std::vector<LevelRef> levels = preferences.openLevels;
  const bool levelInFront = preferences.frontLevel > 0 && preferences.frontLevel <= sizeOf(levels);
  // What is opened last is in front, and opening a level again only brings it there.
  if (levelInFront) levels.push_back(preferences.openLevels[preferences.frontLevel - 1]);
  const Names pack = pathExists(preferences.openPack) ? Names{preferences.openPack} : Names();
  if (levelInFront) open(pack);
  for (const LevelRef& level : levels) {
    if (pathExists(level.path)) tabs_->open(level, false);
  }
  if (!levelInFront) open(pack);
}

void Opener::askToOpen() {
  FileRequest request{.title = "Open levels, boards, a game or a pack",
                      .folder = tabs_->usualFolder(),
                      .endings = {".json", ".txt", ".csv", ".tsv", ".md", ".tmj", ".tmx", ".xsb", ".sok"}};
  for (const KindPtr& kind : services_->kinds().all()) {
    if (const ForeignFile* foreign = kind->foreignFile()) request.endings.push_back(foreign->suffix());
  }
  services_->prompts.askForFiles({request, [this](const Names& paths) { open(paths); }});
}

void Opener::askToTrace() {
  services_->prompts.askForFiles(
      {{false,
        "Choose a photo or scan to trace",
        tabs_->usualFolder(),
        "",
        {kPhotoEndings.begin(), kPhotoEndings.end()}},
       [this](const Names& paths) {
         services_->files.load(
             [path = paths.front()](const FileReader& /*reader*/) { return readPhoto(path); },
             [this](Result<Photo> photo) { trace(std::move(photo)); });
       }});
}

void Opener::trace(Result<Photo> photo) {
  Tab* tab = tabs_->active();
  if (tab == nullptr) {
    services_->prompts.tell(
        "Start a level first",
        "A picture is for tracing over. Start a level of the right kind, then bring the picture in again.");
  } else if (photo) {
    tab->settleStroke();
    tab->backToEditing();
    tab->tracing().emplace(std::move(*photo), Box::of(tab->stage()));
  } else {
    services_->prompts.tell("That could not be read", photo.error().describe());
  }
}

}  // namespace parsmith::editor
