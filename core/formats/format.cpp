#include "core/formats/format.hpp"

#include "core/kind/kind.hpp"

namespace parsmith {

Result<std::string> Format::withPars(const Source& original, const Pars& pars) const {
  if (suffix().empty()) return fail({"Such a file has no place for a par. Convert it first."});
  Contents contents = original.contents();
  for (std::size_t i = 0; i < contents.levels.size(); ++i) {
    if (pars.at(i)) contents.levels[i].par = pars[i];
  }
  return write(original, contents);
}

Result<std::string> Format::withParsInSlots(const Source& original, const Pars& pars,
                                            const char* refusal) const {
  TextFile fixed = original.file;
  fixed.text = parsmith::withPars(fixed.text, original.boards, pars);
  if (fixed.text == original.file.text) return fixed.bytes();
  Source again{.path = original.path, .kinds = original.kinds, .options = original.options};
  read(again, fixed.text);
  if (again.boards.size() != original.boards.size() || again.errors.size() != original.errors.size())
    return fail({refusal});
  for (std::size_t i = 0; i < pars.size(); ++i) {
    Level wanted = original.boards[i].level;
    if (pars[i] && original.boards[i].parSlot) wanted.par = pars[i];
    // A text that brings its own rules makes a new kind each time that it is read.
    if (isSamePuzzle(wanted, again.boards[i].level)) wanted.kind = again.boards[i].level.kind;
    if (again.boards[i].level != wanted) return fail({refusal});
  }
  return fixed.bytes();
}

}  // namespace parsmith
