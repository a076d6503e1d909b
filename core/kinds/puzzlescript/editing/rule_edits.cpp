// Edits to the rules, the win conditions and the title.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/editing/edits.hpp"
#include "core/kinds/puzzlescript/editing/rule_picture.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

// The comment that names it, or null.
const Comment* nameCommentOf(const RuleDesign& rule, const SourceText& text) {
  const std::vector<Comment>& comments = text.line(rule.line).comments;
  const auto found =
      std::ranges::find(comments, "@" + rule.name, [](const Comment& one) { return trimmed(one.text); });
  return found != comments.end() && !found->runsOn ? &*found : nullptr;
}

bool hasOwnName(const RuleDesign& rule, const GameDesign& design) {
  return !rule.name.empty() && std::ranges::count(design.rules, rule.name, &RuleDesign::name) == 1;
}

// What was joined to a rule that goes must not join the group above instead.
void handOverLead(const Editing& editing, int index) {
  const std::vector<RuleDesign>& rules = editing.design.rules;
  if (rules[index].text.starts_with('+') || index + 1 == sizeOf(rules) ||
      !rules[index + 1].text.starts_with('+'))
    return;
  const int next = rules[index + 1].line;
  editing.text.setCode(next, std::string(trimmed(editing.text.codeOf(next).substr(1))));
}

}  // namespace

Written write(const Editing& editing, const AddRule& edit) {
  return editing.addTo(Section::Rules, {textOf(edit.picture)});
}

Written write(const Editing& editing, const SetRule& edit) {
  const RuleDesign& rule = editing.design.rules.at(edit.index);
  if (rule.picture != edit.picture) editing.text.setCode(rule.line, textOf(edit.picture));
  return {};
}

Written write(const Editing& editing, const NameRule& edit) {
  const RuleDesign& rule = editing.design.rules.at(edit.index);
  const std::string name = joined(splitWords(withPlainSpaces(edit.name)), "-");
  if (name == rule.name || rule.mechanic.empty()) return {};
  if (name.find_first_of("();,") != std::string::npos)
    return fail({"A rule's name cannot have ( ) ; or , in it."});
  if (!name.empty() && name.find_first_not_of("0123456789") == std::string::npos)
    return fail({"A rule's name cannot be just a number."});
  if (const Comment* old = nameCommentOf(rule, editing.text)) {
    editing.text.setComment(rule.line, *old, name.empty() ? "" : "@" + name);
  } else if (!name.empty()) {
    const auto written = std::ranges::find(editing.game().written, rule.line, &WrittenRule::line);
    editing.text.addComment(rule.line, "@" + name, written->message.has_value());
  }
  if (rule.name.empty() || hasOwnName(rule, editing.design))
    editing.text.renameMechanic(rule.mechanic, "rule:" + (name.empty() ? std::to_string(rule.line) : name));
  return {};
}

Written write(const Editing& editing, const MoveRule& edit) {
  const std::vector<RuleDesign>& rules = editing.design.rules;
  if (edit.before == edit.index || edit.before == edit.index + 1) return {};
  SourceText& text = editing.text;
  const Line& line = text.line(rules.at(edit.index).line);
  if (line.startsInComment || line.endsInComment)
    return fail(
        {fmt::format("A long comment runs into this rule, on line {}. Move it under Source.", line.number)});
  // A comment just above a rule is about it, so nothing is put between the two.
  int after = edit.before > 0 ? text.pastComment(rules.at(edit.before - 1).line) : rules.front().line - 1;
  while (text.line(after).endsInComment) --after;
  text.insertAfter(after, text.textOf(line.number), line.number);
  text.cut(line.number);
  handOverLead(editing, edit.index);
  return {};
}

Written write(const Editing& editing, const RemoveRule& edit) {
  const std::vector<RuleDesign>& rules = editing.design.rules;
  const RuleDesign& rule = rules.at(edit.index);
  if (hasOwnName(rule, editing.design)) editing.text.renameMechanic(rule.mechanic, "");
  editing.text.erase(rule.line);
  handOverLead(editing, edit.index);
  if (!rule.mechanic.empty()) return {};
  // The two ends of a loop go together.
  const int step = folded(rule.text).starts_with("start") ? 1 : -1;
  int other = edit.index + step;
  while (!rules.at(other).mechanic.empty()) other += step;
  editing.text.erase(rules[other].line);
  return {};
}

std::string textOf(const WinDesign& condition) {
  constexpr std::array kAmounts{"no", "some", "all"};
  return fmt::format("{} {}{}", kAmounts[static_cast<int>(condition.amount)], condition.subject,
                     condition.place.empty() ? "" : " on " + condition.place);
}

Written write(const Editing& editing, const SetWin& edit) {
  const auto& conditions = editing.game().winConditions;
  if (edit.condition.amount == WinDesign::Amount::All && edit.condition.place.empty())
    return fail({"“Every” needs something to be on."});
  if (edit.index == sizeOf(conditions))
    return editing.addTo(Section::WinConditions, {textOf(edit.condition)});
  editing.text.setCode(conditions.at(edit.index).line, textOf(edit.condition));
  return {};
}

Written write(const Editing& editing, const RemoveWin& edit) {
  editing.text.erase(editing.game().winConditions.at(edit.index).line);
  return {};
}

Written write(const Editing& editing, const SetTitle& edit) {
  const std::string title = withoutBrackets(edit.title);
  const Lines& lines = editing.text.sections()[Section::Prelude];
  const auto old = std::find_if(lines.rbegin(), lines.rend(), [](const Line& line) {
    return folded(line.code.substr(0, nameLength(line.code))) == "title";
  });
  if (old != lines.rend()) {
    title.empty() ? editing.text.erase(old->number) : editing.text.setCode(old->number, "title " + title);
  } else if (!title.empty()) {
    editing.text.insertAfter(0, "title " + title);
  }
  return {};
}

}  // namespace parsmith::puzzlescript
