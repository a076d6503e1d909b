#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

// JSON read in place. The library checks the syntax and decodes values; this adds where each value
// stands, which errors need to name a line, and edits need to leave every other byte alone.
namespace parsmith {

// A value inside a checked document. It is a view of that document's text.
class JsonText {
 public:
  struct Member;

  // Fails on bad syntax, with the place and the cause.
  static Result<JsonText> parse(std::string_view document);

  std::string_view text() const { return text_; }
  bool isNull() const { return text_ == "null"; }
  bool isObject() const { return text_.front() == '{'; }
  bool isArray() const { return text_.front() == '['; }
  std::optional<std::string> asString() const;
  std::optional<bool> asBool() const;
  std::optional<double> asNumber() const;
  // 5 and 5.0 alike, up to a billion either way, so that sums of them cannot overflow.
  std::optional<int> asWholeNumber() const;

  std::vector<Member> members() const;
  std::vector<JsonText> elements() const;

  std::size_t offset() const { return static_cast<std::size_t>(text_.data() - document_.data()); }
  Error error(std::string message) const;

 private:
  JsonText(std::string_view document, std::string_view text) : document_(document), text_(text) {}
  // The keys and values directly inside this one, in order.
  std::vector<JsonText> children() const;

  std::string_view document_;
  std::string_view text_;
};

struct JsonText::Member {
  std::string name;
  JsonText key;
  JsonText value;
};

std::string jsonQuoted(std::string_view text);

}  // namespace parsmith
