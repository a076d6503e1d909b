#include "editor/ui/file_browser.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/folders.hpp"
#include "core/formats/source.hpp"
#include "core/platform/files.hpp"
#include "core/platform/system.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {

FileBrowser::FileBrowser(FileRequest request) : request_(std::move(request)), name_(request_.name) {
  enter(request_.folder);
}

void FileBrowser::enter(const std::string& folder) {
  const auto found = entriesOf(folder);
  trouble_ = found ? "" : found.error().message;
  if (!found) return;
  std::vector<Entry> entries;
  for (const FolderEntry& entry : *found) {
    const std::string& name = entry.name;
    const bool subfolder = entry.isFolder;
    const bool readable = std::ranges::any_of(
        request_.endings, [&](const std::string& ending) { return lowerCase(name).ends_with(ending); });
    if (!name.starts_with('.') && (subfolder || readable)) entries.push_back({name, subfolder});
  }

  std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
    return a.folder != b.folder ? a.folder : naturalLess(a.name, b.name);
  });
  request_.folder = canonicalPath(folder);
  entries_ = std::move(entries);
}

void FileBrowser::makeFolder() {
  const std::string path = pathFrom(request_.folder, std::string(trimmed(newFolder_.value_or(""))));
  newFolder_.reset();
  if (const auto made = makeFolders(path)) {
    enter(path);
  } else {
    trouble_ = made.error().message;
  }
}

void FileBrowser::drawPlaces(Box row) {
  if (button("files-up", cutLeft(row, px(32), px(5)),
             {icon::kUp, Look::Plain, folderOf(request_.folder) != request_.folder, "Up one folder"}))
    enter(folderOf(request_.folder));
  if (button("files-home", cutLeft(row, px(32), px(10)), {icon::kHome, Look::Plain, true, "Home folder"}))
    enter(homeFolder());
  if (newFolder_) {
    const bool create = button("files-create", cutRight(row, buttonWidth("Create"), px(6)), {"Create"});
    if (textField("files-folder-name", row, *newFolder_, {"Folder name", true, framesToFocus_ == 1})
            .entered ||
        create)
      makeFolder();
    return;
  }
  if (request_.saving &&
      button("files-new-folder", cutRight(row, buttonWidth("New folder"), px(8)), {"New folder"})) {
    newFolder_ = "New folder";
    framesToFocus_ = 2;
  }
  drawText(row, request_.folder, {colour::kMuted});
  mark("files-folder", row, request_.folder);
}

bool FileBrowser::drawEntries(Box box) {
  fill(box, colour::kWindow, px(6));
  const Vec cursor = vec(ImGui::GetCursorScreenPos());
  std::optional<Entry> picked;
  {
    const Region region("files:" + request_.folder, padded(box, 0, px(6)));
    if (entries_.empty()) emptyState(icon::kInfo, "There are no levels or folders here.");
    for (const Entry& entry : entries_) {
      Box row = nextRow(px(28));
      const Touch state = touch("file:" + entry.name, row);
      if (!ImGui::IsItemVisible()) continue;
      drawCard(row, state, !entry.folder && entry.name == name_, colour::kWindow);
      row = padded(row, px(8));
      drawText(cutLeft(row, px(24)), entry.folder ? icon::kFolder : icon::kFile,
               {entry.folder ? colour::kAccent : colour::kMuted});
      drawText(row, entry.name);
      if (state.pressed) picked = entry;
    }
  }
  ImGui::SetCursorScreenPos(im(cursor));
  if (!picked) return false;
  // One click enters a folder, so the second of a double click must not act on what comes under it.
  const bool second = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  if (second) return !picked->folder && picked->name == name_;
  if (picked->folder) {
    enter(request_.folder + "/" + picked->name);
  } else {
    name_ = picked->name;
  }
  return false;
}

std::string FileBrowser::typedPath() const {
  const std::string name(trimmed(name_));
  return name.starts_with("~/") ? homeFolder() + name.substr(1) : pathFrom(request_.folder, name);
}

std::optional<std::vector<std::string>> FileBrowser::accept() {
  const std::string path = typedPath();
  if (isFolder(path)) {
    enter(path);
    name_ = request_.name;
  } else if (request_.saving ? isFolder(folderOf(path)) : pathExists(path)) {
    return std::vector{path};
  } else {
    trouble_ = request_.saving ? "There is no such folder." : "There is no such file.";
  }
  framesToFocus_ = 2;
  return std::nullopt;
}

std::optional<std::vector<std::string>> FileBrowser::draw() {
  const Modal modal("files", request_.title, px(620));
  drawPlaces(nextRow(px(30), px(8)));
  bool chosen = drawEntries(nextRow(std::min(px(290), Modal::tallestBody() - px(80)), px(10)));
  Box row = nextRow(px(30), px(14));
  drawText(cutLeft(row, px(52)), "Name", {colour::kMuted});
  chosen =
      textField("files-name", row, name_, {"", true, framesToFocus_ == 1 && !newFolder_}).entered || chosen;
  if (framesToFocus_ > 0) {
    --framesToFocus_;
    wakeIn(0);
  }

  row = nextRow(px(32));
  const bool named = !trimmed(name_).empty();
  chosen = button("files-accept", cutRight(row, px(92), px(8)),
                  {request_.saving ? "Save" : "Open", Look::Primary, named}) ||
           chosen;
  const bool cancelled =
      button("files-cancel", cutRight(row, px(92), px(8)), {"Cancel"}) || takeKey({key::kEscape});
  drawText(row, trouble_, {colour::kBad, Font::Small});
  if (cancelled) return std::vector<std::string>();
  return chosen && named ? accept() : std::nullopt;
}

}  // namespace parsmith::ui
