#include "editor/ui/command_search.hpp"

#include <imgui.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "editor/ui/kit/modal.hpp"

namespace parsmith::ui {
namespace {

bool hasEveryWord(const std::string& label, const std::string& typed) {
  // For what drawing programs call it.
  static const std::map<std::string, std::string> kOurWords{
      {"flip", "mirror"}, {"rotate", "turn"}, {"bucket", "fill"}, {"scale", "size"}};
  const std::string lower = lowerCase(label);
  const auto has = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
  std::istringstream words(lowerCase(typed));
  for (std::string word; words >> word;) {
    const auto other = kOurWords.find(word);
    if (!has(word) && (other == kOurWords.end() || !has(other->second))) return false;
  }
  return true;
}

std::string fullName(const Command* command) {
  return command->group.empty() ? command->label : std::string(command->group) + " > " + command->label;
}

std::vector<const Command*> commandsMatching(const Commands& commands, const std::string& typed) {
  std::vector<const Command*> found;
  Names seen;
  for (const Command& command : commands.all()) {
    // A command that stands in for another has its id, and a second key for one has its label.
    const std::string name = fullName(&command);
    const bool isNew = !contains(seen, command.id) && !contains(seen, name);
    append(seen, {command.id, name});
    if (isNew && command.enabled && hasEveryWord(name, typed)) found.push_back(&command);
  }
  std::ranges::sort(found, {}, fullName);
  return found;
}

}  // namespace

bool CommandSearch::draw(Commands& commands) {
  const Modal modal("commands", "Find a command", px(480));
  const int rows = std::clamp(static_cast<int>((Modal::tallestBody() - px(40)) / px(28)), 3, 10);
  if (textField("command-search", nextRow(px(30), px(8)), typed_,
                {.hint = "Type part of its name",
                 .takeFocus = !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()})
          .changed)
    chosen_ = 0;
  const auto found = commandsMatching(commands, typed_);
  if (takeKey({key::kDown})) ++chosen_;
  if (takeKey({key::kUp})) --chosen_;
  chosen_ -= static_cast<int>(ImGui::GetIO().MouseWheel * 3);
  chosen_ = std::clamp(chosen_, 0, std::max(0, sizeOf(found) - 1));
  first_ = std::clamp(first_, chosen_ - rows + 1, chosen_);

  const Command* picked = takeKey({key::kEnter}) && !found.empty() ? found[chosen_] : nullptr;
  Box list = nextRow(px(28) * static_cast<float>(rows), px(8));
  if (found.empty())
    drawText(cutTop(list, px(26)), "No command that can be used now has that name.", smallPrint());
  for (int i = first_; i < std::min(sizeOf(found), first_ + rows); ++i) {
    const Command& command = *found[i];
    const Box box = cutTop(list, px(26), px(2));
    const Touch state = touch("command:" + command.id, box, fullName(&command));
    drawCard(box, state, i == chosen_, colour::kPanel);
    drawText(padded(box, px(8)), command.shortcut.name(), {colour::kMuted, Font::Small, Align::Right});
    drawText(padded(box, px(8)), fullName(&command));
    if (state.clicked) picked = &command;
  }
  Box foot = nextRow(px(30));
  const bool closed = button("commands-close", cutRight(foot, px(92)), {"Close"});
  drawText(foot, counted(sizeOf(found), "command"), smallPrint());
  if (picked != nullptr) commands.later(picked->run);
  return picked == nullptr && !closed && !takeKey({key::kEscape});
}

}  // namespace parsmith::ui
