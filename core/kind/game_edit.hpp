// The changes that can be made to a designer's own game. Every index counts from 0.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/kind/game_design.hpp"

namespace parsmith {

// One past the last level, it adds one.
struct SetLevel {
  int index = 0;
  Level level;
};

// An entry is a level or a message.
struct InsertLevels {
  int beforeEntry = 0;
  std::vector<Level> levels;
};

// In place of all the levels and messages.
struct ReplaceLevels {
  std::vector<Level> levels;
};

struct InsertMessage {
  int beforeEntry = 0;
  std::string text;
};

struct SetMessage {
  int entry = 0;
  std::string text;
};

struct CopyEntry {
  int entry = 0;
};

struct MoveEntry {
  int entry = 0;
  // Counted as they stand now.
  int beforeEntry = 0;
};

struct RemoveEntry {
  int entry = 0;
};

struct AddRule {
  RulePicture picture;
};

struct SetRule {
  int index = 0;
  RulePicture picture;
};

struct NameRule {
  int index = 0;
  std::string name;
};

struct MoveRule {
  int index = 0;
  int before = 0;
};

struct RemoveRule {
  int index = 0;
};

// Takes in the rules of another game, with the objects and win conditions that they need.
struct AddMechanic {
  std::string gameText;
};

// It starts in the player's layer, with a plain sprite.
struct AddObject {
  std::string name;
};

struct SetSprite {
  std::string object;
  SpritePixels pixels;
};

// An object or a group.
struct Rename {
  std::string from;
  std::string to;
};

struct RemoveName {
  std::string name;
};

// It is made if there is none of that name.
struct SetGroup {
  std::string name;
  Names members;
};

struct SetLayer {
  std::string object;
  int layer = 0;
  // Into a new layer just above that one.
  bool own = false;
};

// One past the last, it adds one.
struct SetWin {
  int index = 0;
  WinDesign condition;
};

struct RemoveWin {
  int index = 0;
};

struct SetTitle {
  std::string title;
};

// All the text as it was typed, with line feeds. It is the only edit that may break the game.
struct SetText {
  std::string typed;
};

using GameEdit =
    std::variant<SetLevel, InsertLevels, ReplaceLevels, InsertMessage, SetMessage, CopyEntry, MoveEntry,
                 RemoveEntry, AddRule, SetRule, NameRule, MoveRule, RemoveRule, AddMechanic, AddObject,
                 SetSprite, Rename, RemoveName, SetGroup, SetLayer, SetWin, RemoveWin, SetTitle, SetText>;

}  // namespace parsmith
