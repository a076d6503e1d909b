#include "editor/pack/pack_additions.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/kind.hpp"
#include "editor/batch/batch.hpp"
#include "editor/generate/generator_session.hpp"

namespace parsmith::editor {
namespace {

// Gives each new level of a folder a path that no file has, and no level before it.
class FreePaths {
 public:
  explicit FreePaths(std::string folder) : folder_(std::move(folder)) {}

  std::string next(const std::string& stem) {
    while (true) {
      const int copy = ++copies_[stem];
      std::string path =
          fmt::format("{}/{}{}{}", folder_, stem, copy > 1 ? fmt::format("-{}", copy) : "", kLevelSuffix);
      if (!pathExists(path) && given_.insert(path).second) return path;
    }
  }

 private:
  std::string folder_;
  std::map<std::string, int> copies_;
  std::set<std::string> given_;
};

Result<std::vector<LevelRef>> levelsToList(const Source& source) {
  if (!source.errors.empty()) return fail(source.errors.front());
  if (!source.language && !source.isLevelFile()) return fail({"A pack lists only level files and games."});
  std::vector<LevelRef> levels;
  for (int id = 1; id <= sizeOf(source.boards); ++id)
    levels.push_back({source.path, source.language ? id : 0});
  return levels;
}

}  // namespace

bool PackAdditions::addFiles(const Names& paths) {
  std::vector<LevelRef> levels;
  levels.reserve(paths.size());
  for (const std::string& path : paths) levels.push_back({path, 0});
  return addLevels(levels);
}

bool PackAdditions::addLevels(const std::vector<LevelRef>& refs) {
  Campaign& open = *packs_->campaign();
  Names entries;
  std::set<LevelRef> seen;
  for (const auto& [path, id] : refs) {
    const LevelRef level{canonicalPath(path), std::max(1, id)};
    if (!open.indexOf(level) && seen.insert(level).second)
      entries.push_back(entryOfPath(open.path(), path) + (id > 0 ? fmt::format("#{}", id) : ""));
  }
  for (const std::string& entry : entries) {
    if (findBadUtf8(entry) != std::string::npos)
      return packs_->told(failIn(toUtf8(fromUtf8(entry)),
                                 {"A pack cannot list this name, which is not UTF-8. Rename the file."}));
  }
  if (entries.empty()) {
    services_->prompts.notify(fmt::format("“{}” has that already.", open.title()));
    return true;
  }
  return addAs(entries, withEntries(open.pack(), entries));
}

bool PackAdditions::addAs(const Names& entries, Pack grown) {
  const std::string levels =
      entries.size() == 1 ? fileNameOf(entries.front()) : counted(sizeOf(entries), "level");
  if (!packs_->edit("Add " + levels, std::move(grown))) return false;
  services_->prompts.notify(fmt::format("Added {} to “{}”.", levels, packs_->campaign()->title()));
  return true;
}

void PackAdditions::addTab(Tab& tab) {
  packs_->withPack([this, id = tab.id()] {
    Tab* owner = tabs_->find(id);
    if (owner == nullptr) return;
    const std::string spare =
        unusedPath(folderOf(packs_->campaign()->path()), stemOf(owner->document().title()), kLevelSuffix);
    const int number = owner->game() != nullptr ? owner->document().ref().id : 0;
    saver_->saveForPack(*owner, spare,
                        [this, number](const std::string& path) { addLevels({{path, number}}); });
  });
}

void PackAdditions::addGenerated(GeneratorSession& generator) {
  packs_->withPack([this, &generator] {
    const auto chosen = generator.chosen();
    const std::string folder = folderOf(packs_->campaign()->path());
    std::set<std::string> names;
    for (int entry = 0; entry < packs_->campaign()->size(); ++entry)
      names.insert(packs_->campaign()->nameOf(entry));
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
    if (paths.empty() || !packs_->told(createFiles(folder, files))) return;
    tabs_->show(Page::Pack);
    std::vector<AcceptedLevel> levels;
    Names entries;
    for (std::size_t i = 0; i < paths.size(); ++i) {
      levels.push_back(chosen[i]->accepted);
      entries.push_back(files[i].name);
    }
    Pack pack = packs_->campaign()->pack();
    if (pack.entries().empty() && generator.generation() != nullptr)
      pack.risesBy = generator.generation()->request.measure;
    if (!addAs(entries, withGenerated(std::move(pack), levels, entries))) return;
    for (GeneratorSession::GeneratedLevel* made : chosen) made->inPack = true;
  });
}

void PackAdditions::addSoundBoards(Batch& batch) {
  packs_->withPack([this, &batch] {
    const std::string folder = folderOf(packs_->campaign()->path());
    std::vector<std::pair<int, std::string>> written;
    std::vector<NewFile> files;
    FreePaths names(folder);
    Names paths;
    Names edited;
    for (const int index : batch.soundRows()) {
      const Batch::Row& row = batch.rows()[index];
      if (const Tab* tab = tabs_->find(row.tabId); tab != nullptr && tab->document().hasUnsavedEdits()) {
        edited.push_back(row.title());
        continue;
      }
      paths.push_back(row.ref.path);
      if (row.watched && row.board->line == 0) continue;
      Level level = row.board->level;
      level.par = row.report.par;
      const std::string stem =
          level.name.empty() ? fmt::format("{}-{:03}", level.kind->id(), index + 1) : stemOf(level.name);
      paths.back() = names.next(stem);
      files.push_back({fileNameOf(paths.back()), writeLevel(level)});
      written.emplace_back(index, paths.back());
    }
    if (!edited.empty())
      services_->prompts.tell("Some boards were left out",
                              "They are open with edits that are not saved: " + listed(edited) + ".");
    if (paths.empty() || !packs_->told(createFiles(folder, files))) return;
    batch.noteWritten(written);
    tabs_->show(Page::Pack);
    addFiles(paths);
  });
}

void PackAdditions::askToAddFiles() {
  const auto add = [this](const std::vector<Source>& sources) {
    if (packs_->campaign() == nullptr) return;
    std::vector<LevelRef> levels;
    for (const Source& source : sources) {
      const auto listed = levelsToList(source);
      if (listed) append(levels, *listed);
      if (!listed)
        services_->prompts.tell(fileNameOf(source.path) + " was left out", listed.error().describe());
    }
    if (!levels.empty()) addLevels(levels);
  };
  const auto chosen = [this, add](const Names& paths) {
    const auto read = [paths](const FileReader& reader) {
      std::vector<Source> sources;
      for (const std::string& path : paths) sources.push_back(reader.read(path));
      return sources;
    };
    services_->files.load(read, add);
  };
  packs_->withPack([this, chosen] {
    services_->prompts.askForFiles(
        {{false, "Add levels to the pack", folderOf(packs_->campaign()->path()), "", {".json", ".txt"}},
         chosen});
  });
}

}  // namespace parsmith::editor
