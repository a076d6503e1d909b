#include "editor/session/clipboard.hpp"

#include "core/formats/typed/writer.hpp"

namespace parsmith::editor {

void Clipboard::copy(Tab& tab) {
  tab.settleStroke();
  clip_ = tab.copy();
  copiedText_ = typedText(tab.level(), services_->kinds());
  system_.write(copiedText_);
  services_->prompts.notify(tab.selection() ? "Copied the selection." : "Copied the whole board.");
}

void Clipboard::pasteText(const std::string& text) {
  if (looksLikeRecord(text)) return playtests_->takeRecords({{"The pasted record", text}});
  if (playtests_->isShowing(Playtests::View::Results))
    return services_->prompts.notify("There is no playtest's record on the clipboard.");
  importer_->paste(text);
}

void Clipboard::paste(Tab& tab) {
  if (const std::string text = system_.read(); !clip_ || (!text.empty() && text != copiedText_)) {
    pasteText(text);
    return;
  }
  tab.pickTool(kSelectTool);
  tab.begin(beginPaste(tab.level(), *clip_, tab.view()), true);
  tab.moveStroke(Box::of(tab.stage()).centre());
}

}  // namespace parsmith::editor
