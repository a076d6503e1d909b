#include "core/formats/csv.hpp"

#include <doctest/doctest.h>

namespace parsmith::test {
namespace {

using CsvFields = std::vector<std::string_view>;

TEST_CASE("a CSV field is a view of its record, without the quotes round it") {
  const std::string_view record = R"(a, "b,""c""" ,,7)";
  const CsvFields fields = csvFields(record, ',');
  REQUIRE((fields == CsvFields{"a", R"(b,""c"")", "", "7"}));
  CHECK(fields[1].data() - record.data() == 4);
  CHECK(csvValue(fields[1]) == R"(b,"c")");
}

TEST_CASE("a stray quote does not swallow the CSV fields after it") {
  CHECK((csvFields(R"("Big" jam;5" wide;"a;b)", ';') == CsvFields{R"("Big" jam)", R"(5" wide)", "\"a", "b"}));
  CHECK(endsInsideQuotes(R"(a;"b;"")", ';'));
  CHECK_FALSE(endsInsideQuotes(R"("Big" jam;5" wide)", ';'));
}

}  // namespace
}  // namespace parsmith::test
