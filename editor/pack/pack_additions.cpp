// The part of PackController that adds levels to the pack.
#include <fmt/core.h>

#include <map>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/new_files.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/workspace.hpp"

namespace parsmith::editor {

bool PackController::addFiles(const Names& paths) {
  Campaign& open = *campaign();
  Names entries;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    const std::string file = canonicalPath(path);
    if (!open.indexOf(file) && seen.insert(file).second) entries.push_back(entryOfPath(open.path(), path));
  }
  for (const std::string& entry : entries) {
    if (findBadUtf8(entry) != std::string::npos)
      return told(failIn(toUtf8(fromUtf8(entry)),
                         {"A pack cannot list this name, which is not UTF-8. Rename the file."}));
  }
  if (entries.empty()) {
    workspace_->prompts().notify(fmt::format("“{}” has that already.", open.title()));
    return true;
  }
  const std::string levels =
      entries.size() == 1 ? fileNameOf(entries.front()) : counted(sizeOf(entries), "level");
  if (!edit("Add " + levels, withEntries(open.pack(), entries))) return false;
  workspace_->prompts().notify(fmt::format("Added {} to “{}”.", levels, open.title()));
  return true;
}

void PackController::addTab(Tab& tab) {
  withPack([this, id = tab.id()] {
    Tab* owner = workspace_->find(id);
    if (owner == nullptr) return;
    const std::string spare =
        unusedPath(folderOf(campaign()->path()), stemOf(owner->document().title()), kLevelSuffix);
    workspace_->saveForPack(*owner, spare, [this](const std::string& path) { addFiles({path}); });
  });
}

void PackController::addGenerated() {
  withPack([this] {
    const auto chosen = workspace_->generator().chosen();
    const std::string folder = folderOf(campaign()->path());
    std::set<std::string> names;
    for (int entry = 0; entry < campaign()->size(); ++entry) names.insert(campaign()->nameOf(entry));
    std::map<std::string, int> numbers;
    std::vector<NewFile> files;
    Names paths;
    for (const GeneratorSession::GeneratedLevel* made : chosen) {
      Level level = made->level;
      const Schema& schema = schemaOf(level);
      int& number = numbers[schema.id];
      std::string path;
      while (path.empty() || pathExists(path) || names.contains(level.name)) {
        path = fmt::format("{}/{}-{:03}{}", folder, schema.id, ++number, kLevelSuffix);
        level.name = fmt::format("{} {}", schema.title, number);
      }
      files.push_back({fileNameOf(path), writeLevel(level)});
      paths.push_back(path);
    }
    if (paths.empty() || !told(createFiles(folder, files))) return;
    workspace_->show(Page::Pack);
    if (!addFiles(paths)) return;
    for (std::size_t i = 0; i < paths.size(); ++i) chosen[i]->inPack = true;
  });
}

void PackController::addSoundBoards() {
  withPack([this] {
    Batch& batch = workspace_->batch();
    const std::string folder = folderOf(campaign()->path());
    std::vector<std::pair<int, std::string>> written;
    std::vector<NewFile> files;
    std::map<std::string, int> copies;
    std::set<std::string> used;
    Names paths;
    Names edited;
    for (const int index : batch.soundRows()) {
      const Batch::Row& row = batch.rows()[index];
      if (const Tab* tab = workspace_->find(row.tabId); tab != nullptr && tab->document().hasUnsavedEdits()) {
        edited.push_back(row.title());
        continue;
      }
      paths.push_back(row.path);
      if (row.stamp) continue;
      Level level = row.board->level;
      level.par = row.report.par;
      const std::string stem =
          level.name.empty() ? fmt::format("{}-{:03}", level.kind->id(), index + 1) : stemOf(level.name);
      do {
        const int copy = ++copies[stem];
        paths.back() =
            fmt::format("{}/{}{}{}", folder, stem, copy > 1 ? fmt::format("-{}", copy) : "", kLevelSuffix);
      } while (pathExists(paths.back()) || !used.insert(paths.back()).second);
      files.push_back({fileNameOf(paths.back()), writeLevel(level)});
      written.emplace_back(index, paths.back());
    }
    if (!edited.empty())
      workspace_->prompts().tell("Some boards were left out",
                                 "They are open with edits that are not saved: " + listed(edited) + ".");
    if (paths.empty() || !told(createFiles(folder, files))) return;
    batch.noteWritten(written);
    workspace_->show(Page::Pack);
    addFiles(paths);
  });
}

void PackController::askToAddFiles() {
  const auto chosen = [this](const Names& paths) {
    if (!campaign_) return;
    Names levels;
    for (const std::string& path : paths) {
      const Source source = readSource(path);
      if (source.isLevelFile && source.errors.empty()) {
        levels.push_back(path);
      } else {
        workspace_->prompts().tell(
            fileNameOf(path) + " was left out",
            source.errors.empty() ? "A pack lists only level files." : source.errors.front().describe());
      }
    }
    if (!levels.empty()) addFiles(levels);
  };
  withPack([this, chosen] {
    workspace_->prompts().askForFiles(
        {{false, "Add levels to the pack", folderOf(campaign()->path())}, chosen});
  });
}

}  // namespace parsmith::editor
