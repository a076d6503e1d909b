#pragma once

#include <string_view>

// The parts of a line that are neither a board nor said of one.
namespace parsmith::typed {

// Less the marks that set text off as code: ```text, [code] and <pre>. Rows may share a line with them.
std::string_view withoutFences(std::string_view text);
std::string_view withoutComment(std::string_view text);

}  // namespace parsmith::typed
