#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

// What a player sends back. It says what they did, and never how that came out.
namespace parsmith {

inline constexpr std::string_view kRecordSuffix = ".playtest.json";
inline constexpr std::string_view kUndo = "undo";
inline constexpr std::string_view kRestart = "restart";
inline constexpr std::string_view kSkip = "skip";

inline constexpr std::size_t kLargestRecord = 16'000'000;
inline constexpr std::size_t kMostEventsALevel = 20'000;
// In characters.
inline constexpr std::size_t kLongestPlayerName = 100;
inline constexpr std::size_t kLongestComment = 2000;

struct PlayEvent {
  // Since the level was first shown, less the time that it was not.
  int ms = 0;
  // A move, or kUndo, kRestart or kSkip.
  std::string action;

  friend bool operator==(const PlayEvent&, const PlayEvent&) = default;
};

// All that one player did on one level.
struct Visit {
  std::string file;
  // The fingerprint of the board that they were shown, if the record says.
  std::string board;
  std::vector<PlayEvent> events;
  // Until they last saw it.
  int ms = 0;
  // How hard it felt, from 1 to 5, or 0.
  int felt = 0;
  std::string comment;
};

struct PlayRecord {
  std::string path;
  std::string player;
  // The page's own name for the player, and how often they have sent their results.
  std::string id;
  int sent = 0;
  std::vector<Visit> visits;

  // The player's or, without one, a number for their id or the name of the file.
  std::string name() const;
};

bool looksLikeRecord(std::string_view text);
// Words before and after it, as in a message that it was pasted into, are passed over.
Result<PlayRecord> readRecord(std::string_view bytes);

// Takes out each record that holds no more than another from the same player. Returns how many.
int dropRepeats(std::vector<PlayRecord>& records);

}  // namespace parsmith
