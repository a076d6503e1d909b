#include "core/formats/stages_file.hpp"

#include <fmt/core.h>

#include "core/analysis/generate/request.hpp"
#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/text_file.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

// A slip in a key would otherwise give levels that were not asked for.
Result<void> refuseKey(const Member& member, std::string_view owner, const Names& keys) {
  Names quoted;
  for (const std::string& key : keys) quoted.push_back(jsonQuoted(key));
  return fail(member.key.error(
      fmt::format("{} has no {}. It can have {}.", owner, jsonQuoted(member.name), listed(quoted))));
}

Result<void> readEnd(const Member& member, Window& window) {
  const auto number = member.value.asNumber();
  if (!number || *number < 0 || *number > 1e6)
    return mustBe(member.name, member.value, "a number from 0 to 1,000,000");
  (member.name == "min" ? window.least : window.most) = *number;
  return {};
}

Result<void> readIds(const Member& member, Names& ids) {
  return readNames(member).map([&](const Names& names) {
    for (const std::string& name : names) ids.emplace_back(trimmed(name));
  });
}

Result<void> readDials(const Member& object, Dials& dials) {
  return readObject(object.name, object.value, [&](const Member& dial) -> Result<void> {
    if (const auto flag = dial.value.asBool()) {
      dials[dial.name] = *flag ? 1 : 0;
      return {};
    }
    return readNumber(dial).map([&](int value) { dials[dial.name] = value; });
  });
}

Result<void> readDemands(const Member& object, std::vector<Demand>& demands) {
  return readObject(object.name, object.value, [&](const Member& metric) {
    Window& window = demands.emplace_back(Demand{metric.name, {0, kNoLimit}}).window;
    return readObject(metric.name, metric.value, [&](const Member& end) {
      return end.name == "min" || end.name == "max" ? readEnd(end, window)
                                                    : refuseKey(end, "A demand", {"min", "max"});
    });
  });
}

Result<void> readStageMember(const Member& member, Stage& stage) {
  const std::string& key = member.name;
  if (key == "name") return readString(member).map([&](std::string name) { stage.name = std::move(name); });
  if (key == "min" || key == "max") return readEnd(member, stage.window);
  if (key == "new") return readIds(member, stage.introduces);
  if (key == "combined") return readIds(member, stage.combines);
  if (key == "allowed") return readIds(member, stage.allows);
  if (key == "dials") return readDials(member, stage.dials);
  if (key == "demands") return readDemands(member, stage.demands);
  if (key == "count") {
    stage.count = member.value.asWholeNumber().value_or(0);
    if (stage.count < 1 || stage.count > kMostGenerated)
      return mustBe(key, member.value, fmt::format("a whole number from 1 to {}", kMostGenerated));
  } else if (key == "oneShortest") {
    if (!member.value.asBool()) return mustBe(key, member.value, "true or false");
    stage.oneShortest = member.value.asBool() == true;
  } else {
    return refuseKey(
        member, "A stage",
        {"name", "count", "new", "combined", "allowed", "min", "max", "dials", "demands", "oneShortest"});
  }
  return {};
}

Result<void> readStageList(const Member& list, std::vector<Stage>& stages) {
  const auto elements = list.value.isArray() ? list.value.elements() : std::vector<JsonText>();
  if (elements.empty() || sizeOf(elements) > kMostStages)
    return mustBe(
        list.name, list.value,
        fmt::format(R"(a list of 1 to {} stages, like [{{"name": "Ice", "count": 8}}])", kMostStages));
  for (const JsonText& element : elements) {
    Stage& stage = stages.emplace_back();
    if (auto read = readObject(list.name, element,
                               [&](const Member& member) { return readStageMember(member, stage); });
        !read)
      return read;
    if (memberNamed(element.members(), "count") == nullptr)
      return fail(element.error("\"count\" is missing. A stage needs it, as its number of levels."));
  }
  return {};
}

Names endsOf(Window window) {
  Names ends;
  if (window.least > 0) ends.push_back(fmt::format("\"min\": {}", window.least));
  if (window.most < kNoLimit) ends.push_back(fmt::format("\"max\": {}", window.most));
  return ends;
}

std::string stageText(const Stage& stage) {
  Names members{"\"name\": " + jsonQuoted(stage.name), fmt::format("\"count\": {}", stage.count)};
  for (const auto& [key, ids] :
       {std::pair("new", &stage.introduces), {"combined", &stage.combines}, {"allowed", &stage.allows}}) {
    Names quoted;
    for (const std::string& id : *ids) quoted.push_back(jsonQuoted(id));
    if (!quoted.empty()) members.push_back(fmt::format("\"{}\": [{}]", key, joined(quoted, ", ")));
  }
  append(members, endsOf(stage.window));
  Names dials;
  for (const auto& [id, value] : stage.dials) dials.push_back(fmt::format("{}: {}", jsonQuoted(id), value));
  if (!dials.empty()) members.push_back("\"dials\": {" + joined(dials, ", ") + "}");
  Names demands;
  for (const auto& [metric, window] : stage.demands)
    demands.push_back(jsonQuoted(metric) + ": {" + joined(endsOf(window), ", ") + "}");
  if (!demands.empty()) members.push_back("\"demands\": {" + joined(demands, ", ") + "}");
  if (stage.oneShortest) members.emplace_back("\"oneShortest\": true");
  return "{" + joined(members, ", ") + "}";
}

}  // namespace

Result<StageList> readStages(std::string_view text) {
  if (trimmed(text).empty()) return fail({"The file is empty."});
  const auto root = JsonText::parse(text);
  if (!root) return fail(root.error());
  if (!root->isObject()) return fail(root->error("A list of stages is written in braces: {…}."));
  if (const auto format = checkFormat(root->members()); !format) return fail(format.error());
  if (memberNamed(root->members(), "stages") == nullptr)
    return fail(root->error("\"stages\" is missing. A stages file needs it, as a list."));
  StageList list;
  const auto read = readObject("", *root, [&](const Member& member) -> Result<void> {
    if (member.name == "kind")
      return readString(member).map([&](const std::string& id) { list.kind = lowerCase(trimmed(id)); });
    if (member.name == "measure")
      return readString(member).map([&](const std::string& id) { list.measure = trimmed(id); });
    if (member.name == "stages") return readStageList(member, list.stages);
    if (member.name == "format" || member.name == "$schema") return {};
    return refuseKey(member, "A stages file", {"format", "kind", "measure", "stages"});
  });
  return read.map([&] { return std::move(list); });
}

Result<StageList> readStagesFile(const std::string& path) {
  return readFile(path)
      .and_then(TextFile::decode)
      .and_then([](const TextFile& file) { return readStages(file.text); })
      .map_error([&](Error error) {
        error.file = path;
        return error;
      });
}

std::string writeStages(const StageList& list) {
  Names members{fmt::format("\"format\": {}", kFormat), "\"kind\": " + jsonQuoted(list.kind)};
  if (!list.measure.empty()) members.push_back("\"measure\": " + jsonQuoted(list.measure));
  Names stages;
  for (const Stage& stage : list.stages) stages.push_back(stageText(stage));
  members.push_back("\"stages\": " + jsonBlock(stages, 2, "[]"));
  return jsonBlock(members, 0, "{}") + "\n";
}

}  // namespace parsmith
