#include "core/kinds/puzzlescript/puzzlescript.hpp"

#include "core/kinds/puzzlescript/editing/edited_game.hpp"
#include "core/kinds/puzzlescript/editing/starters.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"
#include "core/kinds/puzzlescript/script_reader.hpp"

namespace parsmith::puzzlescript {
namespace {

class PuzzleScript final : public Language {
 public:
  std::string_view kindId() const override { return kKindId; }
  bool recognises(std::string_view /*path*/, std::string_view text) const override {
    return looksLikeGame(text);
  }
  Script read(std::string_view text) const override { return readScript(text, nullptr).script; }
  Result<KindPtr> load(std::string_view rules) const override { return loadRules(rules); }

  bool isEditable() const override { return true; }
  GameSourcePtr open(std::string_view text, const KindPtr& known) const override {
    return openGame(text, known);
  }
  std::span<const Starter> starters() const override { return starterGames(); }
};

}  // namespace

LanguagePtr language() {
  static const LanguagePtr kLanguage = std::make_shared<const PuzzleScript>();
  return kLanguage;
}

std::string_view lineEndingOf(std::string_view text) {
  std::string_view rest = text;
  const std::size_t length = takeLine(rest).size();
  return length == text.size() ? "\n" : text.substr(length, text.size() - rest.size() - length);
}

}  // namespace parsmith::puzzlescript
