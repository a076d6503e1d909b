#include "editor/playtesting/sender.hpp"

#include <fmt/core.h>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/new_files.hpp"
#include "editor/pack/saving_first.hpp"

namespace parsmith::editor {
namespace {

std::string bulletsOf(const std::vector<Error>& errors) {
  Names lines;
  for (Error error : errors) {
    error.file = fileNameOf(error.file);
    lines.push_back("•  " + error.describe());
  }
  return joined(lines, "\n");
}

}  // namespace

void Sender::askToSend(const std::string& path) {
  if (job_.running()) return;
  SavingFirst{&services_->prompts, saver_, "send", [this, path] { return packs_->unsavedTabsOf(path); },
              [this, path] { askForPage(path); }}
      .ask();
}

void Sender::askForPage(const std::string& path) {
  const auto chosen = [this, path](const Names& paths) {
    const std::string out = withSuffix(paths.front(), kPageSuffix);
    services_->prompts.confirmReplacing(out, [this, path, out] { start(path, out); });
  };
  services_->prompts.askForFiles({{true,
                                   "Save the page to send",
                                   folderOf(path),
                                   fileNameOf(besideFile(path, kPageSuffix)),
                                   {std::string(kPageSuffix)}},
                                  chosen});
}

void Sender::start(const std::string& path, const std::string& out) {
  out_ = out;
  stamp_ = stampOf(out);
  progress_ = {};
  job_ = {services_->scheduler, [&scheduler = services_->scheduler, reader = services_->files.reader(),
                                 limits = services_->limits, path](Control& control, const auto& post) {
            const auto progress = [&](std::size_t done, std::size_t total) {
              post(News{{static_cast<int>(done), static_cast<int>(total)}});
            };
            return News{.page = writePlaytestPage(playtestPackOf(reader.read(path), reader),
                                                  readSkin(besideFile(path, kSkinSuffix)), reader.kinds(),
                                                  scheduler, {limits, &control, progress})};
          }};
}

std::optional<ExportController::Progress> Sender::progress() const {
  return job_.running() ? std::optional(progress_) : std::nullopt;
}

void Sender::update() {
  const auto news = job_.take();
  if (news) progress_ = news->progress;
  if (news && news->page) finish(*news->page);
}

void Sender::finish(const PlaytestPage& page) {
  Prompts& prompts = services_->prompts;
  if (!page.bytes)
    return prompts.tell("The page was not written",
                        bulletsOf(page.errors.empty() ? page.refusals : page.errors));
  const auto write = [&prompts, page, out = out_] {
    if (const auto done = writeFile(out, *page.bytes); !done)
      return prompts.tell("The page could not be written", done.error().describe());
    prompts.tell("The page is ready",
                 fmt::format("Send {} ({} kB) to your players. They open it in a browser, and Send results "
                             "gives them a file or some text "
                             "to send back. Drop that file on this window, or paste the text.{}{}",
                             fileNameOf(out), page.bytes->size() / 1000, page.warnings.empty() ? "" : "\n\n",
                             bulletsOf(page.warnings)));
  };
  stampOf(out_) == stamp_ ? write() : prompts.confirmReplacing(out_, write);
}

}  // namespace parsmith::editor
