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

void Clipboard::paste(Tab& tab) {
  if (const std::string text = system_.read(); !clip_ || (!text.empty() && text != copiedText_)) {
    importer_->paste(text);
    return;
  }
  tab.pickTool(kSelectTool);
  tab.begin(beginPaste(tab.level(), *clip_, tab.view()), true);
  tab.moveStroke(Box::of(tab.stage()).centre());
}

}  // namespace parsmith::editor
