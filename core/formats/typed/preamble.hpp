#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/typed/draft.hpp"

namespace parsmith::typed {

// The titles and settings that wait for the next board.
class Preamble {
 public:
  void noteProse(std::string_view text);
  void noteComment(std::string_view text);
  void noteBlank();
  void setTitle(std::string_view title) { title_ = title; }
  // Those of a whole list name none of its boards.
  void forgetTitles();
  bool hasTitle() const { return !title_.empty(); }

  BoardLine finish(Draft draft) &&;

  std::vector<Setting> settings;
  std::optional<ParSlot> parSlot;
  std::vector<Problem> remarks;

 private:
  std::string title_;
  std::string comment_;
  // The title's paragraph has ended, so that more prose is another title.
  bool parted_ = false;
  // The title is a heading, which another title replaces but a sentence does not.
  bool headed_ = false;
  // It is a sentence, which a title replaces even within its paragraph.
  bool wordy_ = false;
};

}  // namespace parsmith::typed
