#pragma once

#include <optional>
#include <string>
#include <string_view>

// The actions of the kinds that are played by tapping numbered items.
namespace parsmith {

// A game shows no numbers on its pieces.
inline constexpr const char* kTapHint = "tap the marked piece";

// "tap 3".
std::string tapOf(int item);
// Nothing unless the action is one that `tapOf` writes.
std::optional<int> itemTappedBy(std::string_view action);

}  // namespace parsmith
