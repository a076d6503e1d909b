#include "editor/ui/dialogs.hpp"

#include <algorithm>

#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/kit/widgets.hpp"
#include "editor/ui/reading_dialog.hpp"

namespace parsmith::ui {
namespace {

using Weight = editor::Question::Weight;

Look lookOf(Weight weight) {
  if (weight == Weight::Usual) return Look::Primary;
  return weight == Weight::Destructive ? Look::Danger : Look::Plain;
}

std::optional<std::size_t> drawQuestion(const editor::Question& question) {
  const Modal modal("question", question.title, px(question.text.size() > 400 ? 640 : 500));
  const Ink ink{colour::kText.mixedWith(colour::kMuted, 0.4F)};
  Modal::body(measure(question.text, ink.font, rowSpace().size().x).y, px(20),
              [&] { mark("modal-text", paragraph(question.text, ink, 0), question.text); });
  Box row = nextRow(px(32));
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < question.answers.size(); ++i) {
    const auto& answer = question.answers[i];
    const Box box = cutRight(row, std::max(px(84), buttonWidth(answer.label)), px(8));
    const bool byKey = (answer.weight == Weight::Usual && takeKey({key::kEnter})) ||
                       (i + 1 == question.answers.size() && takeKey({key::kEscape}));
    if (button("answer:" + answer.label, box, {answer.label, lookOf(answer.weight)}) || byKey) picked = i;
  }
  return picked;
}

bool drawWaitingForDesktop(const FileRequest& request) {
  const Modal modal("desktop", request.title, px(420));
  paragraph("Choose the file in the dialog that has opened.", {colour::kMuted}, px(18));
  Box row = nextRow(px(32));
  return button("files-cancel", cutRight(row, px(92)), {"Cancel"});
}

}  // namespace

void Dialogs::draw(editor::Workspace& workspace) {
  editor::Prompts& prompts = workspace.prompts();
  if (const editor::Question* question = prompts.question()) {
    if (const auto picked = drawQuestion(*question)) prompts.answer(*picked);
  } else if (const FileRequest* request = prompts.fileRequest()) {
    drawFileQuestion(workspace, *request);
  } else if (workspace.importer().legendQuestion() != nullptr) {
    legend_.draw(workspace.importer());
  } else if (workspace.importer().readingQuestion() != nullptr) {
    drawReadingDialog(workspace.importer());
  }
  Modal::closeUnused();
}

void Dialogs::drawFileQuestion(editor::Workspace& workspace, const FileRequest& request) {
  if (browser_) {
    const auto paths = browser_->draw();
    if (!paths) return;
    browser_.reset();
    workspace.prompts().answerFiles(*paths);
  } else if (!desktopDialog_.running()) {
    desktopDialog_ =
        Job<FileAnswer>(workspace.scheduler(), [request](Control& control, const auto& /*post*/) {
          return askDesktopForFiles(request, control.stop);
        });
    askedAt_ = now();
    wakeIn(0);
  } else if (const auto answer = desktopDialog_.take()) {
    if (answer->status == FileAnswer::Status::Unavailable) {
      browser_.emplace(request);
    } else {
      workspace.prompts().answerFiles(answer->paths);
    }
    wakeIn(0);
  } else if (now() - askedAt_ < 0.15) {
    wakeIn(0);  // Where there is no such dialog, the answer comes before this box could flash up.
  } else if (drawWaitingForDesktop(request)) {
    desktopDialog_.stop();
  }
}

}  // namespace parsmith::ui
