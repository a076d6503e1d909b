#include "core/formats/typed/found_boards.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <set>
#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/typed/settle.hpp"

namespace parsmith::typed {
namespace {

std::string whyUnclear(const Draft& draft) {
  const Grid grid = gridOf(draft.rows);
  if (std::max(grid.width(), grid.height()) > kLargestReadableSide) {
    return fmt::format("This is {} by {} cells, and a board is at most {} a side.", grid.width(),
                       grid.height(), kLargestReadableSide);
  }
  if (draft.guess.candidates.empty())
    return "This looks like a board, or part of one, but of no kind that can be typed.";
  Names kinds;
  for (const KindPtr& kind : draft.guess.candidates) kinds.push_back(kind->id());
  return fmt::format(
      "The kind of this board is not clear. It could be {}: say which with --kind, or with a line "
      "\"kind: {}\" above it.",
      listed(kinds, "or"), kinds.front());
}

// A board of bars looks like gridlock, but with a goal it is klotski.
std::optional<Draft> asSettingsImply(const Draft& draft, const Preamble& preamble, const Guesser& guesser) {
  const auto lacksField = [&](const KindPtr& kind) {
    return std::ranges::any_of(preamble.settings, [&](const Setting& setting) {
      return isFieldKey(*guesser.kinds, setting.key) && kind->schema().field(setting.key) == nullptr;
    });
  };
  if (guesser.given || !draft.guess.clear || draft.rows.empty() ||
      !lacksField(draft.guess.reading.level.kind))
    return std::nullopt;
  const auto kind = std::ranges::find_if_not(draft.guess.candidates, lacksField);
  if (kind == draft.guess.candidates.end()) return std::nullopt;
  Draft other = draft;
  other.guess = guesser.only(*kind).ofGrid(gridOf(draft.rows));
  other.remarks.push_back(
      {"assumed", Severity::Note, "By its settings, it is read as " + (*kind)->id() + "."});
  return anyError(faultsOf(Preamble(preamble).finish(other))) ? std::nullopt
                                                              : std::optional(std::move(other));
}

// Which signs they have, and whether they have numbers, letters and words.
std::string sortsOf(const Names& symbols) {
  std::set<std::string> sorts;
  for (const std::string& word : symbols) {
    if (numberIn<unsigned>(word)) {
      sorts.insert("9");
    } else if (!isOneCell(word)) {
      sorts.insert("word");
    } else {
      sorts.insert(isLetter(fromUtf8(word).front()) ? "a" : word);
    }
  }
  return joined({sorts.begin(), sorts.end()}, " ");
}

Doubt doubtOfKind(const Draft& draft, const Guesser& guesser) {
  Doubt doubt{"which kind of puzzle this is"};
  for (const KindPtr& kind : draft.guess.candidates) {
    const Guess guess = guesser.only(kind).ofGrid(gridOf(draft.rows));
    doubt.answers.push_back({{.kind = kind->id()}, guess.reading.level});
  }
  return doubt;
}

}  // namespace
}  // namespace parsmith::typed

namespace parsmith {

void TypedBoards::add(Result<typed::Draft> draft, typed::Preamble preamble, const typed::Guesser& guesser) {
  if (!draft) return errors.push_back(draft.error());
  auto implied = typed::asSettingsImply(*draft, preamble, guesser);
  if (implied) draft = std::move(*implied);
  std::vector<Setting> settings = preamble.settings;
  append(settings, draft->settings);
  typed::settle(*draft, settings, implied ? guesser.only(draft->guess.reading.level.kind) : guesser,
                !summary);

  ReadingSummary own = std::move(draft->summary);
  const TextPlace place = draft->place;
  if (own.firstLine == 0) own.firstLine = own.lastLine = place.line;
  if (!draft->rows.empty() && !draft->rows.back().empty())
    own.lastLine = std::max(own.lastLine, draft->rows.back().back().place.line);
  if (own.taken.form.empty()) own.taken.form = kGridForm;
  if (own.doubt) {
    errors.push_back({.message = own.doubt->message(), .line = place.line, .column = place.column});
  } else if (!draft->guess.clear) {
    for (const KindPtr& kind : draft->guess.candidates) addOnce(candidates, kind);
    if (!draft->guess.candidates.empty() && !(summary && summary->doubt))
      own.doubt = typed::doubtOfKind(*draft, guesser);
    errors.push_back({.message = typed::whyUnclear(*draft), .line = place.line, .column = place.column});
  } else {
    own.board = boards.size();
    boards.push_back(std::move(preamble).finish(std::move(*draft)));
  }
  if (summary && (!own.doubt || summary->doubt)) return;
  own.shape +=
      own.taken.form + " " + typed::sortsOf(own.symbols) + (own.doubt ? own.doubt->about : own.taken.kind);
  summary = std::move(own);
}

}  // namespace parsmith
