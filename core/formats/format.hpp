#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/source.hpp"

namespace parsmith {

// One type of file, which holds any number of levels. It has no state, and any thread may call it.
class Format {
 public:
  virtual ~Format() = default;

  // A format that is not text is asked before the bytes are decoded, and is given them as they are.
  virtual bool isText() const { return true; }
  // The source has only its path and the kinds so far.
  virtual bool recognises(const Source& source, std::string_view content) const = 0;
  // Fills in what the file holds, and an error for each part that cannot be read.
  virtual void read(Source& source, std::string_view content) const = 0;

  // The ending of a file that is saved in this format. Without one, it can only be imported.
  virtual std::string suffix() const { return {}; }
  // The bytes of `original` once it holds `contents`, with as few changed as can be. It must be editable.
  virtual std::string write(const Source& /*original*/, const Contents& /*contents*/) const { return {}; }
  // The same, for a change of pars alone, which some formats that cannot be written have a place for.
  virtual Result<std::string> withPars(const Source& original, const Pars& pars) const;
  // A pack can list its levels, though it cannot be written.
  virtual bool canBeListed() const { return false; }

 protected:
  // For text whose boards have slots for their pars. It is read again, since a par that is added could be
  // taken for something else. If so, the error is `refusal`.
  Result<std::string> withParsInSlots(const Source& original, const Pars& pars, const char* refusal) const;
};

inline constexpr std::string_view kScriptSuffix = ".txt";

// NAME.level.json, which is what a new level is saved as.
FormatPtr levelFormat();
// In the order in which they are tried. The last takes any text.
std::vector<FormatPtr> builtInFormats();

// The kind that has another program's files with this path's ending, or null.
KindPtr kindOfForeignFile(const Catalog& kinds, std::string_view path);

}  // namespace parsmith
