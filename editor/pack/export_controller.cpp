#include "editor/pack/export_controller.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "editor/pack/saving_first.hpp"

namespace parsmith::editor {
namespace {

std::string nameBeforeEnding(const std::string& path) {
  const std::string name = fileNameOf(path);
  return name.substr(0, name.find('.'));
}

Names sentencesOf(const std::vector<PackProblem>& problems) {
  Names sentences;
  for (const PackProblem& problem : problems) sentences.push_back("•  " + problem.message);
  return sentences;
}

// What the pack's page has found already, so that no name is asked for a file that cannot be written.
PackExport knownFailures(const Campaign& campaign) {
  PackExport known{.levels = Grade::Fail};
  for (int entry = 0; entry < campaign.size(); ++entry) {
    const PackEntry& file = campaign.file(entry);
    if (file.check && file.check->grade == Grade::Fail)
      known.refusals.push_back({file.check->message, file.source()->path});
  }
  return known;
}

}  // namespace

bool ExportController::written(const std::string& path, const std::string& bytes, const std::string& what) {
  const auto done = writeFile(path, bytes);
  if (done) {
    services_->prompts.notify(fmt::format("Exported the {} to {}.", what, fileNameOf(path)));
  } else {
    services_->prompts.tell(fmt::format("The {} could not be exported", what), done.error().describe());
  }
  return done.has_value();
}

void ExportController::askToWrite(const Tab& tab, const std::string& what, const std::string& suffix,
                                  const Result<std::string>& bytes) {
  if (!bytes) return services_->prompts.tell("The level cannot be exported", bytes.error().message);
  const Document& document = tab.document();
  const std::string stem =
      document.path().empty() ? stemOf(document.title()) : nameBeforeEnding(document.path());
  const auto chosen = [this, what, suffix, bytes = *bytes](const Names& paths) {
    const std::string path = withSuffix(paths.front(), suffix);
    services_->prompts.confirmReplacing(path, [this, path, bytes, what] { written(path, bytes, what); });
  };
  services_->prompts.askForFiles(
      {{true, "Export the " + what, tabs_->usualFolder(), stem + "-" + stemOf(what) + suffix, {suffix}},
       chosen});
}

void ExportController::offerPicture(Tab& tab, const std::string& what, const PictureRequest& request) {
  tab.settleStroke();
  askToWrite(tab, what, std::string(suffixOf(request.format)), pictureOf(tab.level(), request));
}

void ExportController::askForForeignFile(Tab& tab, const Choice& view) {
  tab.settleStroke();
  const ForeignFile* foreign = tab.kind().foreignFile();
  askToWrite(tab, lowerCase(view.label), foreign->suffix(), foreign->write(tab.level(), view.value));
}

void ExportController::askForPicture(Tab& tab, PictureFormat format) {
  offerPicture(tab, "picture", {format, tab.kind().schema().views.empty() ? "" : tab.view()});
}

void ExportController::askForNet(Tab& tab, const Choice& view) {
  offerPicture(tab, lowerCase(view.label) + " net",
               {.format = PictureFormat::Pdf, .view = view.value, .printable = true});
}

void ExportController::askToExportPack() {
  if (job_.running()) return;
  const auto unsaved = [this] {
    return packs_->campaign() != nullptr ? packs_->unsavedTabsOf(packs_->campaign()->path())
                                         : std::vector<Tab*>();
  };
  SavingFirst{&services_->prompts, saver_, "export", unsaved, [this] { askForGameFile(); }}.ask();
}

bool ExportController::isOpen(const std::string& packPath) const {
  const Campaign* campaign = packs_->campaign();
  return campaign != nullptr && campaign->path() == packPath;
}

void ExportController::askForGameFile() {
  Campaign* campaign = packs_->campaign();
  if (campaign == nullptr) return;
  campaign->lookNow();
  if (const PackExport known = knownFailures(*campaign); !known.refusals.empty()) {
    refuse(known);
    return;
  }
  const auto chosen = [this, packPath = campaign->path()](const Names& paths) {
    const std::string& typed = paths.front();
    const std::string path = lowerCase(typed).ends_with(".json") ? typed : withSuffix(typed, kGameSuffix);
    if (!isOpen(packPath)) return;
    if (const auto allowed = checkExportPath(packPath, packs_->campaign()->pack(), path); !allowed) {
      services_->prompts.tell("Choose another name", allowed.error().describe());
      return;
    }
    services_->prompts.confirmReplacing(
        path, [this, packPath, path] { start({packPath, path, stampOf(path), services_->limits}); });
  };
  services_->prompts.askForFiles({{true, "Export the pack for a game", folderOf(campaign->path()),
                                   nameBeforeEnding(campaign->path()) + std::string(kGameSuffix)},
                                  chosen});
}

void ExportController::start(const Request& request) {
  if (!isOpen(request.packPath)) return;
  Campaign& campaign = *packs_->campaign();
  campaign.lookNow();
  request_ = request;
  progress_ = {0, campaign.size()};
  job_ =
      Job<News>(services_->scheduler, [&scheduler = services_->scheduler, reader = services_->files.reader(),
                                       request, pack = campaign.pack()](Control& control, const auto& post) {
        const auto progress = [&](std::size_t done, std::size_t /*total*/) {
          post(News{static_cast<int>(done)});
        };
        return News{.result = exportPack(reader, request.packPath, pack, scheduler,
                                         {request.limits, &control, progress})};
      });
  tabs_->show(Page::Pack);
}

std::optional<ExportController::Progress> ExportController::progress() const {
  return job_.running() ? std::optional(progress_) : std::nullopt;
}

void ExportController::cancel() {
  if (!job_.running()) return;
  job_ = {};
  services_->prompts.notify("The export was cancelled, and nothing was written.");
}

void ExportController::update() {
  if (!isOpen(request_.packPath)) cancel();
  const auto news = job_.take();
  if (!news) return;
  progress_.done = news->done;
  if (news->result) finish(*news->result);
}

void ExportController::finish(const PackExport& result) {
  if (!result.bytes) {
    refuse(result);
    return;
  }
  const auto write = [this, path = request_.path, result] {
    if (written(path, *result.bytes, "pack") && !result.problems.empty())
      services_->prompts.tell("Exported, but the pack has problems",
                              joined(sentencesOf(result.problems), "\n"));
  };
  if (stampOf(request_.path) == request_.stamp) {
    write();
  } else {
    services_->prompts.confirmReplacing(request_.path, write);
  }
}

void ExportController::refuse(const PackExport& result) {
  Names lines;
  for (const auto* errors : {&result.unreadable, &result.refusals}) {
    for (Error error : *errors) {
      error.file = fileNameOf(error.file);
      lines.push_back("•  " + error.describe());
    }
  }
  append(lines, sentencesOf(result.problems));
  Question question{"The pack was not exported",
                    "Every level must be proven, and pass.\n\n" + joined(lines, "\n")};
  if (result.levels == Grade::Unknown && result.unreadable.empty()) {
    Request longer = request_;
    longer.limits = longerThan(longer.limits);
    question.answers.push_back({"Try longer", Question::Weight::Usual, [this, longer] { start(longer); }});
  }
  const Campaign* campaign = packs_->campaign();
  if (result.levels == Grade::Fail && !result.refusals.empty()) {
    question.answers.push_back({result.refusals.size() == 1 ? "Open the level" : "Open the first",
                                Question::Weight::Usual,
                                [this, path = result.refusals.front().file] { tabs_->open({path}); }});
  }
  if (campaign != nullptr && campaign->anyParToFix())
    question.answers.push_back(
        {"Fix all pars…", Question::Weight::Plain, [this] { packs_->offerToFixPars(); }});
  question.answers.push_back({"Close"});
  services_->prompts.ask(std::move(question));
}

}  // namespace parsmith::editor
