#pragma once

#include <string>

#include "editor/ui/commands.hpp"

namespace parsmith::ui {

// Every command that can be run now, narrowed by what is typed.
class CommandSearch {
 public:
  // Returns whether it stays open.
  bool draw(Commands& commands);

 private:
  std::string typed_;
  int chosen_ = 0;
  int first_ = 0;
};

}  // namespace parsmith::ui
