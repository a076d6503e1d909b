#pragma once

#include <optional>
#include <string_view>

#include "core/base/result.hpp"
#include "core/formats/typed/draft.hpp"
#include "core/formats/typed/lines.hpp"

namespace parsmith::typed {

// The line that names the columns of a table.
class Heading {
 public:
  static std::optional<Heading> in(const Lines& lines, std::size_t index, const Catalog& kinds);

  // Whether the line starts one of its records. One that directly follows another may lack fields.
  bool covers(const Line& line, bool followsRecord) const;
  // A quoted field can make a record several lines long.
  std::string_view recordAt(const Lines& lines, std::size_t index) const;
  Result<Draft> read(std::string_view document, std::string_view record, int line, Guesser guesser) const;

 private:
  Words fieldsOf(std::string_view record) const;

  char separator_ = ',';
  Names columns_;
  std::optional<std::size_t> boardColumn_;
};

}  // namespace parsmith::typed
