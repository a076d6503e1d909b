#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/playtest/review.hpp"
#include "editor/playtesting/from_files.hpp"
#include "editor/tabs/tabs.hpp"

namespace parsmith::editor {

// Beside a pack or a game. The editor keeps a copy of each record there.
inline constexpr std::string_view kRecordFolderSuffix = ".playtests";

// The review of one file's playtests, which is always of the files as they are.
class Reviewer {
 public:
  Reviewer(Services& services, Tabs& tabs) : services_(&services), tabs_(&tabs) {}

  void follow(const std::string& path);
  void lookNow() { review_.lookNow(); }
  // Call it in each frame that shows the review.
  void update();

  // Null while it is being worked out.
  const Review* review() const { return review_.value().get(); }
  int levelsDone() const { return review_.progress(); }
  std::size_t picked() const { return picked_; }
  void pick(std::size_t level) { picked_ = level; }
  // One for each of the picked level's runs. Null while they are being worked out.
  const std::vector<Trouble>* troubles() const;

  // Otherwise the troubles have no dead ends yet.
  bool hasSearched() const { return troubles() != nullptr && !search_.running(); }

  void openLevel() { tabs_->open(review()->pack.levels[picked_].ref, false); }
  // On the level's own board, from the start or from just before this step.
  void watch(const ReviewedRun& run, int step = 0);
  // Whether such a replay has started since this was last asked.
  bool takeWatched() { return std::exchange(watched_, false); }

 private:
  Services* services_;
  Tabs* tabs_;
  FromFiles<Review> review_;
  std::size_t picked_ = 0;
  // What the troubles, and the search for them, are about.
  std::pair<std::shared_ptr<const Review>, std::size_t> searched_;
  std::optional<std::vector<Trouble>> troubles_;
  Job<std::vector<Trouble>> search_;
  bool watched_ = false;
};

}  // namespace parsmith::editor
