#include "core/playtest/record.hpp"

#include "core/formats/text_file.hpp"
#include "tests/core/checks.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/records.hpp"

namespace parsmith::test {
namespace {

std::string whyUnread(const std::string& text) {
  const auto record = readRecord(text);
  return record ? "" : record.error().describe();
}

std::string withLevel(const std::string& level) {
  return "{\"record\": \"playtest\", \"levels\": [\n" + level + "]}";
}

TEST_CASE("a record reads the same however it was saved or pasted") {
  const std::string clean =
      recordOf("Zoë", {{"a.level.json", {"B down 2", "undo"}}}, R"("felt": 4, "comment": "Hm {}")");
  std::string windows;
  for (const char character : clean) windows += character == '\n' ? "\r\n" : std::string(1, character);
  std::string mailed = "hi {smile} [1]\n> ";
  for (const char character : clean) {
    if (character == ' ' || character == '\n')
      mailed += mailed.size() % 2 == 0 ? "\u00A0\r\n> > " : "\n> ";
    else
      mailed += character;
  }
  for (const std::string& text : {clean, windows, mailed + "\n-- {P1}", "\uFEFF" + clean,
                                  TextFile{clean, Encoding::Utf16Little}.bytes(),
                                  "Voilà:\n```json\n" + clean + "\n```\nSent from my phone"}) {
    const PlayRecord record = readRecord(text).value();
    CHECK(record.name() == "Zoë");
    REQUIRE(record.visits.size() == 1);
    CHECK(record.visits[0].events == std::vector<PlayEvent>{{2000, "B down 2"}, {4000, "undo"}});
    CHECK(record.visits[0].felt == 4);
    CHECK(record.visits[0].comment == "Hm {}");
  }
}

TEST_CASE("a bad record is refused, with the place and the cause") {
  const auto events = [](const std::string& list) {
    return whyUnread(withLevel(R"({"file": "a", "events": [)" + list + "]}"));
  };
  CHECK(saysInOrder(events(R"({"ms": 5, "do": "x"}, {"ms": 4, "do": "x"})"), {":2:55", "earlier"}));
  CHECK(saysInOrder(events(R"({"ms": -1, "do": "x"})"), {":2:33", "ms", "from 0"}));
  CHECK(saysInOrder(events(R"({"ms": 1e300, "do": "x"})"), {"ms", "from 0"}));
  CHECK(saysInOrder(events(R"({"ms": 1, "do": 7})"), {"do", "text"}));
  CHECK(saysInOrder(events(R"("undo")"), {":2:26", "An event"}));
  CHECK(mentions(whyUnread(withLevel(R"({"file": "a", "events": [], "felt": 6})")), "1 to 5"));
  CHECK(
      mentions(whyUnread(withLevel(R"({"file": "a", "events": []}, {"file": "a", "events": []})")), "twice"));
  CHECK(mentions(whyUnread(R"({"format": 2, "record": "playtest", "levels": []})"), "newer"));
  CHECK(mentions(whyUnread(textOf(sample("First jam"))), "not a playtest's record"));
  const std::string whole = recordOf("P", {{"a", {"x", "y"}}});
  for (std::size_t cut = 1; cut < whole.size(); ++cut) CHECK(whyUnread(whole.substr(0, cut)) != "");
  CHECK(mentions(whyUnread(whole + "\n" + whole), "more than one"));
}

TEST_CASE("a record is held to its limits") {
  CHECK(whyUnread(recordOf("P", {{"a", Names(kMostEventsALevel, "undo")}})) == "");
  CHECK(mentions(whyUnread(recordOf("P", {{"a", Names(kMostEventsALevel + 1, "undo")}})), "20,000"));
  CHECK(mentions(whyUnread(recordOf(std::string(kLongestPlayerName + 1, 'x'), {})), "100 characters"));
  CHECK(mentions(whyUnread(std::string(kLargestRecord + 1, ' ')), "16 MB"));
}

TEST_CASE("a record that is sent again counts once, as the one that has got furthest") {
  const auto kept = [](const std::vector<std::tuple<const char*, const char*, Names>>& sent) {
    std::vector<PlayRecord> records;
    for (const auto& [player, id, actions] : sent) {
      records.push_back(readRecord(recordOf(player, {{"a", actions}})).value());
      records.back().id = id;
    }
    const int repeats = dropRepeats(records);
    CHECK(repeats + records.size() == sent.size());
    Names left;
    for (const PlayRecord& record : records)
      left.push_back(record.player + std::to_string(record.visits[0].events.size()));
    return left;
  };
  CHECK(kept({{"A", "", {"x"}}, {"A", "", {"x"}}}) == Names{"A1"});
  CHECK(kept({{"A", "", {"x"}}, {"B", "", {"x"}}}) == Names{"A1", "B1"});
  CHECK(kept({{"A", "", {"x"}}, {"A", "", {"x", "y"}}, {"A", "", {"y"}}}) == Names{"A2", "A1"});
  CHECK(kept({{"", "7", {"x"}}, {"A", "7", {"x", "y"}}, {"A", "8", {"x"}}}) == Names{"A2", "A1"});
}

}  // namespace
}  // namespace parsmith::test
