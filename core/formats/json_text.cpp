#include "core/formats/json_text.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/text_file.hpp"

namespace parsmith {
namespace {

using Json = nlohmann::json;

// Keeps nothing, so that a huge document costs no memory to check.
class SyntaxCheck final : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return ++depth <= kDeepestNesting; }
  bool key(string_t& /*value*/) override { return true; }
  bool end_object() override { return --depth >= 0; }
  bool start_array(std::size_t /*size*/) override { return ++depth <= kDeepestNesting; }
  bool end_array() override { return --depth >= 0; }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    offset = position == 0 ? 0 : position - 1;
    message = error.what();
    return false;
  }

  int depth = 0;
  std::size_t offset = 0;
  std::string message;
};

// The slips that people make by hand get their own words.
std::string causeOf(std::string_view document, std::size_t offset, const std::string& libraryMessage) {
  if (offset >= document.size()) return "The file ends too soon: a quote, ] or } is missing.";
  const std::string_view rest = document.substr(offset);
  const bool closes = rest.starts_with(']') || rest.starts_with('}');
  if (closes && trimmed(document.substr(0, offset)).ends_with(','))
    return "JSON allows no comma before this closing bracket.";
  if (rest.starts_with('/') || rest.starts_with('#')) return "JSON allows no comments.";
  if (rest.starts_with("```")) return "Take out the ``` lines round the JSON.";
  // Curly quotes are among this punctuation.
  if (rest.starts_with('\'') || (rest >= "\u2000" && rest < "\u2040"))
    return "JSON needs plain double quotes (\").";
  if (libraryMessage.find("unexpected string literal; expected") != std::string::npos)
    return "A comma or colon is missing before this text.";
  const std::size_t detail = libraryMessage.find(" - ");
  const std::string cause =
      libraryMessage.substr(detail == std::string::npos ? libraryMessage.find("] ") + 2 : detail + 3);
  return "This is not valid JSON: " + toUtf8(fromUtf8(cause).substr(0, 120)) + ".";
}

// Where the value that starts at `at` ends, in text that is known to be well formed.
std::size_t endOfValue(std::string_view text, std::size_t at) {
  int depth = 0;
  do {
    const char first = text[at++];
    if (first == '"') {
      while (text[at] != '"') at += text[at] == '\\' ? 2 : 1;
      ++at;
    } else if (first == '{' || first == '[') {
      ++depth;
    } else if (first == '}' || first == ']') {
      --depth;
    } else if (depth == 0) {
      at = text.find_first_of(",]} \t\r\n", at);
    }
  } while (depth > 0);
  return at;
}

// Of the first bracket that is too deep, in text that is well formed up to it.
std::size_t offsetOfTooDeep(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0;; ++at) {
    if (text[at] == '"') at = endOfValue(text, at) - 1;
    if (text[at] == '}' || text[at] == ']') --depth;
    if ((text[at] == '{' || text[at] == '[') && ++depth > kDeepestNesting) return at;
  }
}

}  // namespace

Result<JsonText> JsonText::parse(std::string_view document) {
  // The library takes a NUL for the end, and would leave what follows it unchecked.
  if (const std::size_t nul = document.find('\0'); nul != std::string_view::npos)
    return fail(errorAt(document, nul, "This is not text."));
  SyntaxCheck check;
  // The value starts after whatever the library skipped.
  if (Json::sax_parse(document, &check))
    return JsonText(document, trimmed(document.substr(document.find_first_of("{[\"-0123456789tfn"))));
  if (check.depth > kDeepestNesting) {
    return fail(errorAt(document, offsetOfTooDeep(document),
                        "Brackets are nested over " + std::to_string(kDeepestNesting) + " deep."));
  }
  return fail(errorAt(document, check.offset, causeOf(document, check.offset, check.message)));
}

std::optional<std::string> JsonText::asString() const {
  if (text_.front() != '"') return std::nullopt;
  if (text_.find('\\') == std::string_view::npos) return std::string(text_.substr(1, text_.size() - 2));
  return Json::parse(text_).get<std::string>();
}

std::optional<bool> JsonText::asBool() const {
  if (text_ != "true" && text_ != "false") return std::nullopt;
  return text_ == "true";
}

std::optional<double> JsonText::asNumber() const {
  if (text_.find_first_of("-0123456789") != 0) return std::nullopt;
  if (const auto whole = numberIn<int>(text_)) return *whole;
  return Json::parse(text_).get<double>();
}

std::optional<int> JsonText::asWholeNumber() const {
  const auto number = asNumber();
  if (!number || *number != std::floor(*number) || std::abs(*number) > 1e9) return std::nullopt;
  return static_cast<int>(*number);
}

std::vector<JsonText> JsonText::children() const {
  std::vector<JsonText> found;
  for (std::size_t at = 1; (at = text_.find_first_not_of(",: \t\r\n", at)) + 1 < text_.size();) {
    const std::size_t end = endOfValue(text_, at);
    found.push_back({document_, text_.substr(at, end - at)});
    at = end;
  }
  return found;
}

std::vector<JsonText::Member> JsonText::members() const {
  std::vector<Member> found;
  const auto parts = isObject() ? children() : std::vector<JsonText>();
  for (std::size_t i = 0; i < parts.size(); i += 2)
    found.push_back({parts[i].asString().value_or(""), parts[i], parts[i + 1]});
  return found;
}

std::vector<JsonText> JsonText::elements() const { return isArray() ? children() : std::vector<JsonText>(); }

Error JsonText::error(std::string message) const { return errorAt(document_, offset(), std::move(message)); }

std::string jsonQuoted(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace parsmith
