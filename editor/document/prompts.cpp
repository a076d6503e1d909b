#include "editor/document/prompts.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {
namespace {

std::string describeAll(const std::vector<Error>& errors) {
  constexpr int kListed = 5;
  std::vector<std::string> paragraphs;
  for (const Error& error : errors) {
    if (sizeOf(paragraphs) == kListed) break;
    const std::string place =
        error.line > 0 ? fmt::format(", line {}, column {}", error.line, error.column) : "";
    paragraphs.push_back(fmt::format("{}{}\n{}", error.file, place, error.message));
  }
  if (sizeOf(errors) > kListed) paragraphs.push_back(fmt::format("And {} more.", sizeOf(errors) - kListed));
  return joined(paragraphs, "\n\n");
}

}  // namespace

void Prompts::tell(std::string title, std::string text) {
  ask({std::move(title), std::move(text), {{"OK", Question::Weight::Usual}}});
}

void Prompts::tellUnreadable(const std::vector<Error>& errors) {
  if (!errors.empty()) tell("That could not be read", describeAll(errors));
}

void Prompts::confirmReplacing(const std::string& path, const std::function<void()>& then) {
  if (!pathExists(path)) return then();
  ask({fileNameOf(path) + " already exists",
       "Replacing it destroys what it holds now.",
       {{"Replace it", Question::Weight::Destructive, then}, {"Cancel"}}});
}

void Prompts::answer(std::size_t index) {
  const auto act = questions_.at(0).answers.at(index).act;
  questions_.pop_front();
  if (act) act();
}

void Prompts::answerFiles(const std::vector<std::string>& paths) {
  const auto asked = std::exchange(files_, std::nullopt);
  if (asked && !paths.empty()) asked->chosen(paths);
}

std::optional<std::string> Prompts::takeNotice() { return std::exchange(notice_, std::nullopt); }

}  // namespace parsmith::editor
