#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/kind/proposal.hpp"

namespace parsmith {

// Another program's file, which holds one view of one level of a kind.
class ForeignFile {
 public:
  virtual ~ForeignFile() = default;

  // Such as ".pzl".
  virtual std::string suffix() const = 0;
  virtual Proposal read(std::string_view bytes) const = 0;
  virtual Result<std::string> write(const Level& level, std::string_view view) const = 0;
};

}  // namespace parsmith
