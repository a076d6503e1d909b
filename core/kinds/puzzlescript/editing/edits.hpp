// Each writes one of a GameEdit's changes into the text. An error leaves nothing to be used.
#pragma once

#include "core/kind/game_edit.hpp"
#include "core/kinds/puzzlescript/editing/lettering.hpp"

namespace parsmith::puzzlescript {

// A game that is not broken, and its text on the way to the next version.
struct Editing {
  const RuleBook& book;
  const GameDesign& design;
  const std::vector<Level>& levels;
  SourceText& text;
  Lettering& lettering;

  const Game& game() const { return book.game; }
  Result<void> addTo(Section section, const Names& lines) const {
    return text.addToSection(section, lines) ? Result<void>() : fail(lacksSection(section));
  }
};

using Written = Result<void>;

Written write(const Editing& editing, const SetLevel& edit);
Written write(const Editing& editing, const InsertLevels& edit);
Written write(const Editing& editing, const ReplaceLevels& edit);
Written write(const Editing& editing, const InsertMessage& edit);
Written write(const Editing& editing, const SetMessage& edit);
Written write(const Editing& editing, const CopyEntry& edit);
Written write(const Editing& editing, const MoveEntry& edit);
Written write(const Editing& editing, const RemoveEntry& edit);

Written write(const Editing& editing, const AddRule& edit);
Written write(const Editing& editing, const SetRule& edit);
Written write(const Editing& editing, const NameRule& edit);
Written write(const Editing& editing, const MoveRule& edit);
Written write(const Editing& editing, const RemoveRule& edit);
Written write(const Editing& editing, const SetWin& edit);
Written write(const Editing& editing, const RemoveWin& edit);
Written write(const Editing& editing, const SetTitle& edit);

Written write(const Editing& editing, const AddObject& edit);
Written write(const Editing& editing, const SetSprite& edit);
Written write(const Editing& editing, const Rename& edit);
Written write(const Editing& editing, const RemoveName& edit);
Written write(const Editing& editing, const SetGroup& edit);
Written write(const Editing& editing, const SetLayer& edit);

Written write(const Editing& editing, const AddMechanic& edit);

// The parts that several of those are made of.
Written checkNewName(const std::string& name, const Game& game);
Written addObject(const Editing& editing, const std::string& name, const SpritePixels& pixels);
// A group of all that blocks the player is kept so.
void addToLayer(const Editing& editing, int layer, const Names& objects);
void addLayerAbove(const Editing& editing, int layer, const Names& objects);
// That group, or null.
const Meaning* blockersOf(const Game& game);
std::string textOf(const WinDesign& condition);
// Wherever the code has that name as a word, in any case.
std::string withNameReplaced(std::string_view code, std::string_view from, std::string_view to);

}  // namespace parsmith::puzzlescript
