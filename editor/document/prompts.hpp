#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "core/platform/file_dialog.hpp"

namespace parsmith::editor {

struct Question {
  enum class Weight : std::uint8_t { Plain, Usual, Destructive };
  struct Answer {
    std::string label;
    Weight weight = Weight::Plain;
    std::function<void()> act;
  };
  std::string title;
  std::string text;
  // The last is also what Escape means.
  std::vector<Answer> answers;
};

struct FileQuestion {
  FileRequest request;
  std::function<void(const std::vector<std::string>&)> chosen;
};

// What the model needs to ask or tell the person. The window shows it, and tests answer it.
class Prompts {
 public:
  void ask(Question question) { questions_.push_back(std::move(question)); }
  void tell(std::string title, std::string text);
  // Nothing is said if there are no errors.
  void tellUnreadable(const std::vector<Error>& errors);
  // At once, if there is no such file.
  void confirmReplacing(const std::string& path, const std::function<void()>& then);
  const Question* question() const { return questions_.empty() ? nullptr : &questions_.front(); }
  void answer(std::size_t index);

  void askForFiles(FileQuestion question) { files_ = std::move(question); }
  const FileRequest* fileRequest() const { return files_ ? &files_->request : nullptr; }
  // No paths means that it was cancelled.
  void answerFiles(const std::vector<std::string>& paths);

  bool waiting() const { return question() != nullptr || files_.has_value(); }

  // A passing message that needs no answer.
  void notify(std::string text) { notice_ = std::move(text); }
  std::optional<std::string> takeNotice();

 private:
  std::deque<Question> questions_;
  std::optional<FileQuestion> files_;
  std::optional<std::string> notice_;
};

}  // namespace parsmith::editor
