#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/kind/findings.hpp"
#include "core/kind/text_places.hpp"
#include "core/model/level.hpp"

namespace parsmith {

struct ScriptLevel {
  Level level;
  // Where each row starts.
  std::vector<TextPlace> rows;
  std::optional<ParSlot> parSlot;
  // What the reader assumed. An error among them makes the level invalid.
  std::vector<Problem> remarks;
};

// A text of levels that brings its own kind.
struct Script {
  // None if an error leaves it open how the game plays.
  std::vector<ScriptLevel> levels;
  std::vector<Error> errors;
  std::vector<Error> warnings;
};

// A small game to begin one's own from.
struct Starter {
  std::string id;
  std::string title;
  std::string tagline;
  std::string text;
  // The names of its rules, each once.
  Names mechanics;
  Scene picture;
};

class GameSource;

// A way of writing games down. Any thread may call it.
class Language {
 public:
  virtual ~Language() = default;

  virtual bool recognises(std::string_view path, std::string_view text) const = 0;
  virtual Script read(std::string_view text) const = 0;

  // A level file with this "kind" carries its game under "rules". Empty if there are no such files.
  virtual std::string_view kindId() const { return {}; }
  // From what Kind::rules gave.
  virtual Result<KindPtr> load(std::string_view /*rules*/) const { return fail({"It has no rules."}); }

  // Whether its texts can be edited, and so whether `open` gives anything.
  virtual bool isEditable() const { return false; }
  // Any text, however broken. `known` spares it reading the rules again if they are that kind's.
  virtual std::shared_ptr<const GameSource> open(std::string_view /*text*/, const KindPtr& /*known*/) const {
    return nullptr;
  }
  virtual std::span<const Starter> starters() const { return {}; }
};
using LanguagePtr = std::shared_ptr<const Language>;

// The key of a level file that holds them, a line each.
inline constexpr const char* kRulesKey = "rules";

}  // namespace parsmith
