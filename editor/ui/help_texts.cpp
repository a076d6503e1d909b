#include "editor/ui/help_texts.hpp"

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "editor/session/workspace.hpp"

namespace parsmith::ui {
namespace {

constexpr const char* kGlossary =
    "Par is the least that any win costs. It is shown only once it is proven; a search that stops early says "
    "Unknown, and how much it ruled out.\n\n"
    "A strategy is one idea for winning. Solutions that differ only in order, or by a detour, are the same "
    "strategy.\n\n"
    "Intent is what the level must force. Forced means that no win of any length avoids it. Bypassed means "
    "that one does, and you can watch it.\n\n"
    "A piece or tile is idle if par is the same without it.\n\n"
    "Fix Par writes the proven par into the level's file, for your game to read.";

constexpr const char* kAbout =
    "A puzzle level editor that grades a level while it is drawn.\n\n"
    "Built with Dear ImGui, GLFW, glad, glm, nlohmann_json, {fmt} and GMP. Set in Inter and DejaVu, with "
    "icons from "
    "Fork "
    "Awesome.";

}  // namespace

void addHelpCommands(Commands& commands, editor::Workspace& workspace) {
  editor::Prompts& prompts = workspace.prompts();
  const Schema* schema =
      workspace.tabs().active() != nullptr ? &workspace.tabs().active()->kind().schema() : nullptr;
  commands.add({"how-it-plays", "How It Plays", {}, schema != nullptr, [&prompts, schema] {
                  prompts.tell("How " + schema->title + " plays", joined(schema->howItPlays, "\n\n"));
                }});
  commands.add({"glossary", "What the Words Mean", {}, true, [&prompts] {
                  prompts.tell("What the words mean", kGlossary);
                }});
  commands.add({"about", "About Parsmith", {}, true, [&prompts] {
                  prompts.tell("Parsmith " PARSMITH_VERSION, kAbout);
                }});
}

}  // namespace parsmith::ui
