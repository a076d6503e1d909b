#include "editor/pack/saving_first.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"

namespace parsmith::editor {

void SavingFirst::ask() const {
  Names titles;
  for (const Tab* tab : unsaved()) titles.push_back("“" + tab->document().title() + "”");
  if (titles.empty()) return then();
  prompts->ask({"Save your edits first?",
                fmt::format("Each level is taken from its file, and the edits to {} are not saved. Saving "
                            "also writes each proven par.",
                            listed(titles)),
                {{"Save and " + verb, Question::Weight::Usual, [self = *this] { self.saveNext(); }},
                 {capitalised(verb) + " what is saved", Question::Weight::Plain, then},
                 {"Cancel"}}});
}

void SavingFirst::saveNext() const {
  const std::vector<Tab*> tabs = unsaved();
  if (tabs.empty()) return then();
  saver->saveForPack(*tabs.front(), {}, [self = *this](const std::string&) { self.saveNext(); });
}

}  // namespace parsmith::editor
