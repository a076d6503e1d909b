#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parsmith {

// Each is a view of the record, without the spaces and quotes round it.
std::vector<std::string_view> csvFields(std::string_view record, char separator);
// Its last field opens with a quote that is not closed, so it goes on in the next line.
bool endsInsideQuotes(std::string_view record, char separator);
// With each doubled quote as one.
std::string csvValue(std::string_view field);

// One line. A field that a spreadsheet would run as a formula gets an apostrophe, which keeps it text.
std::string csvRecord(const std::vector<std::string>& fields);

}  // namespace parsmith
