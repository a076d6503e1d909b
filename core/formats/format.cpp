#include "core/formats/format.hpp"

namespace parsmith {

Result<std::string> Format::withPars(const Source& original, const Pars& pars) const {
  if (suffix().empty()) return fail({"Such a file has no place for a par. Convert it first."});
  Contents contents = original.contents();
  for (std::size_t i = 0; i < contents.levels.size(); ++i) {
    if (pars.at(i)) contents.levels[i].par = pars[i];
  }
  return write(original, contents);
}

}  // namespace parsmith
