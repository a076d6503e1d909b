#include "core/playtest/record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/formats/json_members.hpp"
#include "core/platform/files.hpp"
#include "core/playtest/record_text.hpp"

namespace parsmith {
namespace {

constexpr std::size_t kLongestRecordWord = 1000;

Result<void> readText(const Member* member, std::size_t longest, std::string& text) {
  if (member == nullptr) return {};
  auto read = readString(*member);
  if (!read) return fail(read.error());
  if (read->size() > longest && fromUtf8(*read).size() > longest)
    return mustBe(member->name, member->value,
                  fmt::format("at most {} characters", withSeparators(std::to_string(longest))));
  text = std::move(*read);
  return {};
}

Result<void> readTime(const Member* member, int& ms) {
  if (member == nullptr) return {};
  const auto number = member->value.asNumber();
  if (!number || *number < 0 || *number > 2e9)
    return mustBe(member->name, member->value, "a number from 0 to 2,000,000,000");
  ms = static_cast<int>(std::lround(*number));
  return {};
}

Result<void> readEvents(const JsonText& list, std::vector<PlayEvent>& events) {
  if (!list.isArray()) return mustBe("events", list, "a list");
  const std::vector<JsonText> elements = list.elements();
  if (elements.size() > kMostEventsALevel) return mustBe("events", list, "at most 20,000 for one level");
  events.reserve(elements.size());
  for (const JsonText& element : elements) {
    const Members members = element.members();
    const Member* time = memberNamed(members, "ms");
    const Member* action = memberNamed(members, "do");
    if (time == nullptr || action == nullptr)
      return fail(element.error(R"(An event must be like {"ms": 2100, "do": "undo"}.)"));
    PlayEvent event;
    if (auto read = readTime(time, event.ms).and_then([&] {
          return readText(action, kLongestRecordWord, event.action);
        });
        !read)
      return read;
    if (!events.empty() && event.ms < events.back().ms)
      return fail(time->value.error("This event is earlier than the one before it."));
    events.push_back(std::move(event));
  }
  return {};
}

Result<Visit> readVisit(const JsonText& object) {
  const auto members = membersOf(object);
  if (!members) return fail(members.error());
  const auto named = [&](const char* name) { return memberNamed(*members, name); };
  if (named("file") == nullptr || named("events") == nullptr)
    return fail(object.error(R"(A level must be like {"file": "a.level.json", "events": […]}.)"));
  Visit visit;
  for (const Result<void>& read :
       {readText(named("file"), kLongestRecordWord, visit.file),
        readText(named("board"), kLongestRecordWord, visit.board),
        readText(named("comment"), kLongestComment, visit.comment), readTime(named("ms"), visit.ms),
        readEvents(named("events")->value, visit.events)}) {
    if (!read) return fail(read.error());
  }
  if (!visit.events.empty()) visit.ms = std::max(visit.ms, visit.events.back().ms);
  const Member* felt = named("felt");
  if (felt == nullptr) return visit;
  visit.felt = felt->value.asWholeNumber().value_or(0);
  if (visit.felt < 1 || visit.felt > 5) return mustBe(felt->name, felt->value, "a whole number from 1 to 5");
  return visit;
}

Result<void> readVisits(const JsonText& list, std::vector<Visit>& visits) {
  if (!list.isArray()) return mustBe("levels", list, "a list");
  std::set<std::string> files;
  for (const JsonText& element : list.elements()) {
    auto visit = readVisit(element);
    if (!visit) return fail(visit.error());
    if (!files.insert(visit->file).second)
      return fail(element.error(fmt::format("\"{}\" is given twice.", visit->file)));
    visits.push_back(std::move(*visit));
  }
  return {};
}

// What tells how far a record has got.
std::array<std::size_t, 3> progressOf(const PlayRecord& record) {
  std::size_t events = 0;
  for (const Visit& visit : record.visits) events += visit.events.size();
  return {events, record.visits.size(), static_cast<std::size_t>(record.sent)};
}

// Each has its visits in the order of their files.
bool goesOnFrom(const PlayRecord& later, const PlayRecord& earlier) {
  return std::ranges::all_of(earlier.visits, [&](const Visit& visit) {
    const auto same = std::ranges::lower_bound(later.visits, visit.file, {}, &Visit::file);
    return same != later.visits.end() && same->file == visit.file && same->board == visit.board &&
           std::ranges::mismatch(visit.events, same->events).in1 == visit.events.end();
  });
}

}  // namespace

std::string PlayRecord::name() const {
  if (!trimmed(player).empty()) return player;
  if (!id.empty()) return fmt::format("Player {}", hashOfText(id) % 10'000);
  const std::string file = fileNameOf(path);
  return file.substr(0, lowerCase(file).rfind(kRecordSuffix));
}

bool looksLikeRecord(std::string_view text) {
  const std::size_t key = text.find("\"record\"");
  const std::size_t value =
      key == std::string_view::npos ? key : text.find_first_not_of(": \t\r\n>\u00A0", key + 8);
  return value != std::string_view::npos && text.substr(value).starts_with("\"playtest\"");
}

Result<PlayRecord> readRecord(std::string_view bytes) {
  if (bytes.size() > kLargestRecord) return fail({"A record may be at most 16 MB."});
  const auto text = recordTextIn(bytes);
  if (!text) return fail(text.error());
  if (trimmed(*text).empty()) return fail({"The file is empty."});
  const auto root = JsonText::parse(*text);
  if (!root) return fail(root.error());
  const auto members = membersOf(*root);
  if (!members) return fail(members.error());
  const auto named = [&](const char* name) { return memberNamed(*members, name); };
  if (named("record") == nullptr || named("record")->value.asString() != "playtest" ||
      named("levels") == nullptr)
    return fail(
        root->error(R"(This is not a playtest's record, which has "record": "playtest" and "levels".)"));
  PlayRecord record;
  if (named("sent") != nullptr) record.sent = std::max(0, named("sent")->value.asWholeNumber().value_or(0));
  for (const Result<void>& read :
       {checkFormat(*members), readText(named("player"), kLongestPlayerName, record.player),
        readText(named("id"), kLongestRecordWord, record.id),
        readVisits(named("levels")->value, record.visits)}) {
    if (!read) return fail(read.error());
  }
  std::ranges::sort(record.visits, {}, &Visit::file);
  return record;
}

int dropRepeats(std::vector<PlayRecord>& records) {
  // A player may type their name between two sendings, so the page's id counts first.
  std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> byPlayer;
  std::vector<std::array<std::size_t, 3>> progress;
  for (const PlayRecord& record : records) {
    byPlayer[{record.id, record.id.empty() ? record.player : ""}].push_back(progress.size());
    progress.push_back(progressOf(record));
  }
  std::vector<bool> isRepeat(records.size());
  for (auto& [player, own] : byPlayer) {
    std::ranges::stable_sort(own, std::greater(), [&](std::size_t index) { return progress[index]; });
    for (auto one = own.begin(); one != own.end(); ++one) {
      isRepeat[*one] = std::any_of(own.begin(), one, [&](std::size_t other) {
        return !isRepeat[other] && goesOnFrom(records[other], records[*one]);
      });
    }
  }
  std::vector<PlayRecord> kept;
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (!isRepeat[i]) kept.push_back(std::move(records[i]));
  }
  records = std::move(kept);
  return static_cast<int>(std::ranges::count(isRepeat, true));
}

}  // namespace parsmith
