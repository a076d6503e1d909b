#include "editor/playtesting/reviewer.hpp"

#include "core/formats/folders.hpp"
#include "core/formats/new_files.hpp"
#include "core/playtest/review_report.hpp"

namespace parsmith::editor {

void Reviewer::follow(const std::string& path) {
  picked_ = 0;
  review_ = {services_->scheduler, [&scheduler = services_->scheduler, reader = services_->files.reader(),
                                    limits = services_->limits, path](Stamps& stamps, Control& control) {
               const std::string folder = besideFile(path, kRecordFolderSuffix);
               stamps.add({path, folder});
               const Names files = listFolder(folder, isRecordName).files;
               stamps.add(files);
               PlaytestPack pack = playtestPackOf(reader.read(path), reader);
               stamps.add(pack.files);
               // Without records there is nothing to solve the levels for.
               if (files.empty()) return Review{std::move(pack)};
               Control searches{.memory = control.memory, .parent = &control};
               const auto progress = [&](std::size_t done, std::size_t /*total*/) {
                 control.bound = static_cast<int>(done);
                 scheduler.wake();
               };
               return reviewPlaytest(std::move(pack), readRecords(files, scheduler), scheduler,
                                     {limits, &searches, progress});
             }};
}

void Reviewer::update() {
  review_.update();
  if (auto found = search_.take()) troubles_ = std::move(found);
  const std::shared_ptr<const Review>& review = review_.value();
  if (review && picked_ >= review->levels.size()) picked_ = 0;
  if (std::exchange(searched_, {review, picked_}) == std::pair(review, picked_)) return;
  troubles_.reset();
  search_ = {};
  if (!review || review->levels.empty()) return;
  search_ = {services_->scheduler,
             [review, level = picked_, limits = services_->limits](Control& control, const auto& post) {
               // The marks that need no search come at once.
               post(troubleOn(*review, level, Budget({.seconds = 0})));
               return troubleOn(*review, level, Budget(limits, &control));
             }};
}

const std::vector<Trouble>* Reviewer::troubles() const {
  return troubles_ && searched_ == std::pair(review_.value(), picked_) ? &*troubles_ : nullptr;
}

void Reviewer::watch(const ReviewedRun& run, int step) {
  const std::shared_ptr<const Review> review = review_.value();
  const PlaytestLevel& entry = review->pack.levels[picked_];
  tabs_->open(entry.ref, false, [this, review, &entry, &run, step](Tab* tab) {
    if (tab == nullptr) return;
    if (tab->isBroken() || !isSamePuzzle(tab->level(), entry.level))
      return services_->prompts.tell("The level has changed",
                                     "It has edits that are not saved. Undo them to watch this run on it.");
    const PositionPtr start = entry.level.kind->play(entry.level);
    Replay& replay =
        tab->watch(Replay(review->recordOf(run).name() + ": " + outcomeInWords(run, schemaOf(entry.level)),
                          start, turnsOf(review->visitOf(run), run, start)));
    if (step > 0) {
      replay.seek(static_cast<float>(step - 1));
      replay.step(1);
    }
    watched_ = true;
  });
}

}  // namespace parsmith::editor
