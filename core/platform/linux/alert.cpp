#include "core/platform/alert.hpp"

#include "core/platform/linux/run_program.hpp"
#include "core/platform/system.hpp"

namespace parsmith {

void alertDesktop(const std::string& message) {
  if (isTerminal(stderr) || environment("PARSMITH_DIALOG") == "builtin") return;
  const std::atomic<bool> never = false;
  if (!runProgram({"zenity", "--error", "--no-markup", "--title=Parsmith", "--text=" + message}, never))
    runProgram({"kdialog", "--title", "Parsmith", "--error", message}, never);
}

}  // namespace parsmith
