#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/result.hpp"
#include "core/kind/findings.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

namespace parsmith {

class ForeignFile;
struct GameDesign;
class Generator;
class KindEditor;
class Net;
class Notation;
class Position;
class Solver;

// The fingerprint of rules that cannot change while the program runs.
inline constexpr const char* kCompiledIn = "compiled in";

// Up, down, left, right, action, undo, restart, and a tick of time.
inline constexpr std::string_view kKeyLetters = "UDLRAZXT";

// One game: what its levels hold, which are valid, how they look and how they play. All else is behind the
// interfaces that it hands out, which live as long as it does.
//
// A kind never changes, so any thread may call it. New rules are a new Kind.
class Kind : public std::enable_shared_from_this<Kind> {
 public:
  // The fingerprint must differ whenever any level's report could. The text of the rules will do.
  Kind(Schema schema, std::string fingerprint)
      : schema_(std::move(schema)), fingerprint_(std::move(fingerprint)) {}
  Kind(const Kind&) = delete;
  Kind& operator=(const Kind&) = delete;
  virtual ~Kind() = default;

  const std::string& id() const { return schema_.id; }
  const Schema& schema() const { return schema_; }
  const std::string& fingerprint() const { return fingerprint_; }
  // The text that a Language made it from. Empty for a kind that is compiled in.
  virtual std::string_view rules() const { return {}; }

  // The same, without the designer's comments.
  virtual std::string rulesForPlayers() const { return std::string(rules()); }

  // Small and, if the kind is compiled in, solvable.
  virtual Level starter() const = 0;

  // These take any level of the kind, however broken. Any error among the problems makes it invalid.
  virtual std::vector<Problem> validate(const Level& level) const = 0;
  // Those that the board offers, and those in `require` that it could.
  virtual std::vector<Mechanic> mechanics(const Level& level) const = 0;
  // Finer things that could be required too, each with a FactName. Those that are, are among the mechanics.
  virtual std::vector<Mechanic> facts(const Level& /*level*/) const { return {}; }
  // No view is the usual one.
  virtual Scene describe(const Level& level, std::string_view view) const = 0;
  // For a card, where fine detail would be lost.
  virtual Scene thumbnail(const Level& level) const { return describe(level, {}); }
  virtual std::vector<Choice> views(const Level& /*level*/) const { return schema_.views; }

  // These need a valid level.
  virtual std::shared_ptr<const Position> play(const Level& level) const = 0;
  // It plays the same, and holds nothing that tells how to win.
  virtual Level forPlayers(const Level& level) const;
  // Text that differs whenever a player's moves could come out differently.
  virtual std::string playKey(const Level& level) const { return puzzleKey(forPlayers(level)); }
  // Where these of kKeyLetters lead. It stops at a win, and passes over a key that does nothing.
  virtual Result<std::shared_ptr<const Position>> pressKeys(const Level& level, std::string_view keys,
                                                            Budget& budget) const;
  // What a game that these actions have won cost and used.
  virtual Solution review(const Level& level, const Names& actions) const = 0;

  virtual const Solver& solver() const = 0;
  // The usual one does for a kind that its schema describes in full.
  virtual const KindEditor& editor() const;
  // A kind may lack any of these.
  virtual const GameDesign* design() const { return nullptr; }
  virtual const Generator* generator() const { return nullptr; }
  virtual const Notation* notation() const { return nullptr; }
  virtual const Net* net() const { return nullptr; }
  virtual const ForeignFile* foreignFile() const { return nullptr; }

 private:
  Schema schema_;
  std::string fingerprint_;
};

inline const Schema& schemaOf(const Level& level) { return level.kind->schema(); }

// A flat picture of a valid level, as a player meets it.
Scene playersView(const Level& level);

// They have the same board and intent, under the same rules. What is proven of one then holds for the other.
bool isSamePuzzle(const Level& a, const Level& b);

}  // namespace parsmith
