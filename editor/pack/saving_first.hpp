#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/tabs/saver.hpp"

namespace parsmith::editor {

// For a step that takes levels from their files. If any has edits that are not saved, it offers to save them.
struct SavingFirst {
  Prompts* prompts;
  Saver* saver;
  // "export"
  std::string verb;
  std::function<std::vector<Tab*>()> unsaved;
  std::function<void()> then;

  void ask() const;
  // One at a time, since each may raise a question.
  void saveNext() const;
};

}  // namespace parsmith::editor
