#include "core/platform/file_dialog.hpp"

#include <sstream>

#include "core/base/text.hpp"
#include "core/platform/linux/run_program.hpp"
#include "core/platform/system.hpp"

namespace parsmith {
namespace {

using Command = std::vector<std::string>;

// "*.[jJ][pP][gG]": zenity's patterns tell capitals apart, and cameras write ".JPG".
std::string patternsFor(const std::vector<std::string>& endings) {
  std::vector<std::string> patterns;
  for (const std::string& ending : endings) {
    std::string& pattern = patterns.emplace_back("*");
    for (const char c : lowerCase(ending)) {
      const char capital = capitalised({&c, 1}).front();
      pattern += capital == c ? std::string{c} : std::string{'[', c, capital, ']'};
    }
  }
  return joined(patterns, " ");
}

std::vector<Command> dialogCommands(const FileRequest& request) {
  const std::string start = request.folder + "/" + request.name;
  const std::string patterns = patternsFor(request.endings);
  Command zenity{"zenity",
                 "--file-selection",
                 "--title=" + request.title,
                 "--filename=" + start,
                 "--file-filter=Levels | " + patterns,
                 "--file-filter=All files | *"};
  Command kdialog{"kdialog",     "--title",
                  request.title, request.saving ? "--getsavefilename" : "--getopenfilename",
                  start,         patterns};
  if (request.saving) {
    zenity.emplace_back("--save");
  } else {
    zenity.insert(zenity.end(), {"--multiple", "--separator=\n"});
    kdialog.insert(kdialog.end(), {"--multiple", "--separate-output"});
  }
  if (environment("XDG_CURRENT_DESKTOP").find("KDE") != std::string::npos) return {kdialog, zenity};
  return {zenity, kdialog};
}

}  // namespace

FileAnswer askDesktopForFiles(const FileRequest& request, const std::atomic<bool>& stop) {
  if (environment("PARSMITH_DIALOG") == "builtin") return {};
  for (const Command& command : dialogCommands(request)) {
    const auto result = runProgram(command, stop);
    if (stop || (result && result->status == 1)) return {FileAnswer::Status::Cancelled};
    if (!result || result->status != 0) continue;
    FileAnswer answer{FileAnswer::Status::Chosen};
    std::istringstream lines(result->output);
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with('/')) answer.paths.push_back(line);
    }
    if (!answer.paths.empty()) return answer;
  }
  return {};
}

}  // namespace parsmith
