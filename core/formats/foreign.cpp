#include "core/formats/foreign.hpp"

#include "core/base/text.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/registry.hpp"

namespace parsmith {

KindPtr kindOfForeignFile(std::string_view path) {
  for (const KindPtr& kind : allKinds()) {
    if (kind->foreignFile() != nullptr && lowerCase(path).ends_with(kind->foreignFile()->suffix()))
      return kind;
  }
  return nullptr;
}

}  // namespace parsmith
