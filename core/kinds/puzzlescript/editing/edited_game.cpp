#include "core/kinds/puzzlescript/editing/edited_game.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/editing/edits.hpp"
#include "core/kinds/puzzlescript/editing/outline.hpp"
#include "core/kinds/puzzlescript/editing/starters.hpp"
#include "core/kinds/puzzlescript/game_kind.hpp"
#include "core/kinds/puzzlescript/script_reader.hpp"

namespace parsmith::puzzlescript {
namespace {

std::vector<SourceNote> notesOn(const Script& script) {
  std::vector<SourceNote> notes;
  notes.reserve(script.errors.size());
  for (const Error& error : script.errors) notes.push_back({error.line, Severity::Error, error.message});
  for (const Error& warning : script.warnings)
    notes.push_back({warning.line, Severity::Warning, warning.message});
  for (const ScriptLevel& level : script.levels) {
    for (const Problem& remark : level.remarks)
      notes.push_back({level.rows.front().line, remark.severity, remark.message});
  }
  std::ranges::stable_sort(notes, {}, [](const SourceNote& note) {
    return std::pair(note.severity != Severity::Error, note.line);
  });
  return notes;
}

class EditedGame final : public GameSource {
 public:
  EditedGame(std::string text, const KindPtr& known, const EditedGame* earlier) : text_(std::move(text)) {
    Reading reading = readScript(text_, known);
    notes_ = notesOn(reading.script);
    broken_ = reading.kind == nullptr;
    if (broken_) {
      levels_ =
          earlier != nullptr ? earlier->levels_ : std::vector{(known ? known : plainGameKind())->starter()};
      if (earlier != nullptr) entries_ = earlier->entries_;
      return;
    }
    for (ScriptLevel& level : reading.script.levels) levels_.push_back(std::move(level.level));
    if (levels_.empty()) levels_.push_back(reading.kind->starter());
    const Lines& lines = reading.sections[Section::Levels];
    for (const EntryLines& entry : outlineOf(lines)) {
      const Line& first = lines[entry.code.front() - lines.front().number];
      entries_.push_back({entry.level, entry.level < 0 ? messageOn(first) : "", first.number});
    }
  }

  const std::string& text() const override { return text_; }
  const std::vector<SourceNote>& notes() const override { return notes_; }
  bool isBroken() const override { return broken_; }
  const std::vector<Level>& levels() const override { return levels_; }
  const std::vector<GameEntry>& entries() const override { return entries_; }

  GameSourcePtr withText(std::string text) const override {
    return std::make_shared<const EditedGame>(std::move(text), levels_.front().kind, this);
  }

  Result<GameSourcePtr> edited(const GameEdit& edit) const override {
    return std::visit([this](const auto& one) { return after(one); }, edit);
  }

 private:
  Result<GameSourcePtr> after(const SetText& edit) const {
    return withText(withTypedLines(text_, edit.typed));
  }

  template <class Edit>
  Result<GameSourcePtr> after(const Edit& edit) const {
    if (broken_) return fail({"The game's text has an error. Mend it under Source first."});
    const Kind& kind = *levels_.front().kind;
    SourceText text(text_);
    Lettering lettering(*bookOf(kind), text);
    if (const Written written = write({*bookOf(kind), *kind.design(), levels_, text, lettering}, edit);
        !written)
      return fail(written.error());
    return unlessWorse(withText(text.result()));
  }

  Result<GameSourcePtr> unlessWorse(GameSourcePtr next) const {
    const auto errorsIn = [](const GameSource& game) {
      return std::ranges::count(game.notes(), Severity::Error, &SourceNote::severity);
    };
    if (!next->isBroken() && errorsIn(*next) <= errorsIn(*this)) return next;
    const auto fresh = std::ranges::find_if(next->notes(), [&](const SourceNote& note) {
      return std::ranges::count(notes_, note.message, &SourceNote::message) == 0;
    });
    return fail({(fresh != next->notes().end() ? *fresh : next->notes().front()).message});
  }

  std::string text_;
  std::vector<SourceNote> notes_;
  bool broken_ = false;
  std::vector<Level> levels_;
  std::vector<GameEntry> entries_;
};

}  // namespace

GameSourcePtr openGame(std::string_view text, const KindPtr& known) {
  return std::make_shared<const EditedGame>(std::string(text), known, nullptr);
}

}  // namespace parsmith::puzzlescript
