#pragma once

#include <map>
#include <set>

#include "core/base/result.hpp"
#include "core/kinds/puzzlescript/editing/source_text.hpp"
#include "core/kinds/puzzlescript/rule_book.hpp"

namespace parsmith::puzzlescript {

// Adds letters to a game's legend, as they are needed.
class Lettering {
 public:
  Lettering(const RuleBook& book, SourceText& text) : book_(&book), text_(&text) {}

  // The level's board in this game's letters. The level may be from another version of the game.
  Result<Grid> gridOf(const Level& level);
  // A new letter for these objects: the wish, if that is free.
  Result<Symbol> define(const Names& objects, Symbol wish);
  // For a name that is being added, which no letter may then take.
  void reserve(std::string_view name);

 private:
  Result<Symbol> letterFor(Symbol symbol, const RuleBook& source);
  bool isFree(Symbol letter) const;

  const RuleBook* book_;
  SourceText* text_;
  std::map<Ids, Symbol> made_;
  // In lower case.
  std::set<std::string> taken_;
};

// As KindEditor::lettered.
Level withOwnLetters(Level level);

Error lacksSection(Section section);

}  // namespace parsmith::puzzlescript
