#include "editor/document/prompts.hpp"

#include <utility>

namespace parsmith::editor {

void Prompts::tell(std::string title, std::string text) {
  ask({std::move(title), std::move(text), {{"OK", Question::Weight::Usual}}});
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
