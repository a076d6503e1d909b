#include "editor/playtesting/skins.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/folders.hpp"
#include "core/formats/new_files.hpp"

namespace parsmith::editor {
namespace {

Names allFilesIn(const std::string& folder) {
  Names files = listFolder(folder, [](const std::string&) { return true; }).files;
  std::erase_if(files, isFolder);
  return files;
}

bool standForOneThing(const SkinFileName& a, const SkinFileName& b) {
  return a.stem == b.stem &&
         (a.ending == b.ending || (a.isPicture() && b.isPicture()) || (a.isSound() && b.isSound()));
}

// It is refused now if the skin would only warn of it later.
Result<NewFile> fileForSkin(const std::string& path, const std::string& name) {
  auto bytes = readFile(path);
  if (!bytes) return fail(bytes.error());
  NewFile file{name + SkinFileName(path).ending, std::move(*bytes)};
  const std::vector<Error> warnings = skinOf({file}).warnings;
  if (!warnings.empty()) return failIn(fileNameOf(path), warnings.front());
  return file;
}

Result<void> setAside(const std::string& path, const std::string& folder) {
  const SkinFileName name(path);
  const std::string kept = folder + "/.replaced";
  return readFile(path).and_then([&](const std::string& bytes) {
    return makeFolders(kept)
        .and_then([&] { return writeFile(unusedPath(kept, name.stem, name.ending), bytes); })
        .and_then([&] { return removeFile(path); });
  });
}

}  // namespace

void Skins::update(const std::string& owner) {
  const std::string folder = owner.empty() ? "" : besideFile(owner, kSkinSuffix);
  if (std::exchange(folder_, folder) != folder) {
    shown_.reset();
    const auto read = [folder](Stamps& stamps, Control& /*control*/) {
      stamps.add({folder});
      if (pathExists(folder)) stamps.add(allFilesIn(folder));
      return readSkin(folder);
    };
    read_ = folder.empty() ? FromFiles<Skin>() : FromFiles<Skin>(services_->scheduler, read);
  }
  read_.update();
  if (read_.value()) shown_ = read_.value();
}

void Skins::write(const Result<std::vector<NewFile>>& files,
                  const std::function<bool(const SkinFileName&)>& goes) {
  if (!files) return services_->prompts.tell("That cannot go in the skin", files.error().describe());
  Result<void> done;
  for (const std::string& path : allFilesIn(folder_)) {
    const SkinFileName name(path);
    const bool isReplaced = std::ranges::any_of(
        *files, [&](const NewFile& file) { return standForOneThing(name, SkinFileName(file.name)); });
    if (done && (isReplaced || (goes && goes(name)))) done = setAside(path, folder_);
  }
  if (done && !files->empty()) done = writeFiles(folder_, *files, true);
  if (!done) services_->prompts.tell("The skin could not be changed", done.error().describe());
  read_.makeAgain();
}

void Skins::put(const std::string& path, const std::string& name, bool isSound) {
  if (SkinFileName(path).isSound() != isSound && (isSound || SkinFileName(path).isSound()))
    return write(fail({fmt::format("“{}” takes a {}.", name, isSound ? "WAV, Ogg or MP3 sound" : "picture"),
                       fileNameOf(path)}));
  write(fileForSkin(path, name).map([](NewFile file) { return std::vector{std::move(file)}; }));
}

void Skins::take(const Names& paths, const SkinSlots& slots, const std::string& picked, bool pickedIsSound) {
  Names all;
  for (const std::string& path : paths) append(all, isFolder(path) ? allFilesIn(path) : Names{path});
  std::vector<NewFile> files;
  Names refusals;
  for (const std::string& path : all) {
    const SkinFileName name(path);
    const bool isNamed = name.isSound()
                             ? contains(kSoundNames, name.stem)
                             : slots.contains(name.stem) || name.stem + name.ending == kSkinSettingsName;
    if (!isNamed && all.size() == 1 && !picked.empty()) return put(path, picked, pickedIsSound);
    auto file = isNamed ? fileForSkin(path, name.stem)
                        : fail({"Nothing has this name. Click what it is for, and then drop it alone.",
                                fileNameOf(path)});
    if (file) files.push_back(std::move(*file));
    if (!file) refusals.push_back("•  " + file.error().describe());
  }
  write(files);
  if (!files.empty()) services_->prompts.notify("Put " + counted(sizeOf(files), "file") + " in the skin.");
  if (!refusals.empty()) services_->prompts.tell("Not everything went in the skin", joined(refusals, "\n"));
}

void Skins::remove(const std::string& name, bool isSound) {
  write(std::vector<NewFile>(), [&](const SkinFileName& file) {
    return file.stem == name && (isSound ? file.isSound() : file.isPicture());
  });
}

void Skins::change(const std::function<void(SkinSettings&)>& edit) {
  // From the file, since it may have changed, and one that cannot be read must not be written over.
  const std::string path = folder_ + "/" + kSkinSettingsName;
  std::vector<Error> warnings;
  auto settings = pathExists(path) ? readFile(path).and_then([&](const std::string& bytes) {
    return readSkinSettings(bytes, warnings);
  })
                                   : SkinSettings();
  if (!settings) return write(failIn(path, settings.error()));
  edit(*settings);
  const std::vector<NewFile> files{{kSkinSettingsName, writeSkinSettings(*settings)}};
  // What it warns of would be lost in the new file.
  if (!warnings.empty()) return write(files);
  if (const auto done = writeFiles(folder_, files, true); !done) write(fail(done.error()));
  read_.makeAgain();
}

void Skins::startFrom(const std::string& shipped) {
  const std::string title = shown_ ? shown_->settings.title : "";
  write(shippedSkins().at(shipped),
        [](const SkinFileName& file) { return file.isPicture() || file.isSound(); });
  change([&](SkinSettings& settings) { settings.title = title; });
}

}  // namespace parsmith::editor
