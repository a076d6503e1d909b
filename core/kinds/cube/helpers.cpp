#include "core/kinds/cube/helpers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/proposal.hpp"
#include "core/kinds/cube/checks.hpp"
#include "core/kinds/cube/reshaping.hpp"

namespace parsmith::cube {
namespace {

class Request {
 public:
  Request(Level level, const HelperRequest& request)
      : level_(std::move(level)), request_(&request), rng_(request.seed) {
    tidyLayers(level_);
  }

  Proposal generate() {
    level_.layers.erase(kLocks);
    return woven(Flags(drawn().size()), wish(), "Generated");
  }

  // With nothing locked, what is drawn is locked first, so that the next press re-rolls only the rest.
  Proposal fillTheRest() {
    Flags kept = locked();
    const bool hadLocks = contains(kept, true);
    if (!hadLocks) putMarks(level_, kLocks, kept = used());
    return woven(
        kept, wish(),
        hadLocks ? "Re-rolled all but the locked tiles:" : "Locked what was drawn, and filled the rest:");
  }

  Proposal fillWithJunk() {
    Flags kept = used();
    const Flags locks = locked();
    for (std::size_t tile = 0; tile < kept.size(); ++tile) kept[tile] = kept[tile] || locks[tile];
    const int blanks = static_cast<int>(std::ranges::count(kept, false));
    return woven(kept, {.traces = blanks / 3 + 1, .coverage = 100, .bendiness = 70}, "Filled with junk:");
  }

  Proposal join() {
    const Pattern before = drawn();
    const Pattern after = joinLooseEnds(surface(), before, locked());
    int changed = 0;
    for (std::size_t tile = 0; tile < before.size(); ++tile) changed += before[tile] != after[tile] ? 1 : 0;
    if (changed == 0) return {.message = "There are no loose ends."};
    return redrawn(after, fmt::format("Joined every loose end by changing {}.", counted(changed, "tile")));
  }

  Proposal scrambleIt(bool whole) {
    level_.layers.erase(kStart);
    if (const auto faults = checkLayers(level_); !faults.empty()) return {.message = faults.front().message};
    Proposal proposal = scramble(level_, whole ? sizeOf(surface().places()) : dial("pieces"), rng_);
    if (proposal.level) proposal.message += fmt::format(" Seed {}.", request_->seed);
    return proposal;
  }

  Proposal unscramble() {
    if (level_.layers.erase(kStart) + level_.layers.erase(kPins) == 0)
      return {.message = "There is no scramble and no pin."};
    return {level_, "Took away the scramble and the pins."};
  }

  Proposal pins(Budget& budget) {
    if (!checkLayers(level_).empty() || anyError(checkTraces(level_)))
      return {.message = "Mend the faults under Warnings first."};
    return suggestPins(level_, rng_, budget);
  }

 private:
  const Surface& surface() const { return surfaceOf(level_); }
  Pattern drawn() const { return patternOf(surface(), level_.layer(kTiles)); }
  Flags locked() const { return marksOf(surface(), level_.layer(kLocks)); }
  Flags used() const {
    const Pattern pattern = drawn();
    return {pattern.begin(), pattern.end()};
  }

  int dial(const std::string& id) const {
    for (const Helper& helper : helpers()) {
      const auto spec = std::ranges::find(helper.dials, id, &Dial::id);
      if (spec == helper.dials.end()) continue;
      return request_->dials.contains(id) ? std::clamp(request_->dials.at(id), spec->least, spec->most)
                                          : spec->usual;
    }
    return 0;
  }
  Weave wish() const { return {dial("traces"), dial("coverage"), dial("bendiness")}; }

  Proposal redrawn(const Pattern& pattern, std::string message) {
    level_.layers[kTiles] = gridOf(surface(), pattern);
    return {level_, std::move(message)};
  }

  // The message gives what came out, which on a small or crowded cube may fall short of the dials.
  Proposal woven(const Flags& kept, const Weave& weaving, const char* verb) {
    const auto pattern = weave(surface(), drawn(), kept, weaving, rng_);
    if (!pattern)
      return {.message = "The tiles to keep cannot all be joined as they are. Join the loose ends first."};
    if (*pattern == drawn()) return {.message = "There is no room to fill."};
    const auto covered = std::ranges::count_if(*pattern, [](unsigned arms) { return arms != 0; });
    return redrawn(*pattern, fmt::format("{} {} on {}% of the tiles. Seed {}.", verb,
                                         counted(sizeOf(tracesOf(surface(), *pattern)), "trace"),
                                         100 * covered / surface().tileCount(), request_->seed));
  }

  Level level_;
  const HelperRequest* request_;
  Rng rng_;
};

}  // namespace

std::vector<Helper> helpers() {
  return {{"generate",
           "Generate",
           "Draws a whole joined cube, in place of this one.",
           {{"traces", "Traces", 1, 16, 3},
            {"coverage", "Coverage", 10, 100, 75},
            {"bendiness", "Bendiness", 0, 100, 50}},
           kDrawingView},
          {"fill-rest",
           "Fill the rest",
           "Draws round the locked tiles, by the dials above. With none locked, it locks what is drawn. "
           "Press again to re-roll.",
           {},
           kDrawingView},
          {"junk", "Fill with junk", "Puts short decoy traces on the blank tiles.", {}, kDrawingView},
          {"join", "Join loose ends", "Changes as few tiles as it can find.", {}, kDrawingView, false, true},
          {"scramble",
           "Scramble",
           "Moves this many pieces from the drawing. Pinned pieces stay in their places.",
           {{"pieces", "Pieces", 1, 60, 5}},
           kScrambleView,
           true,
           true},
          {"scramble-all",
           "Scramble all",
           "Shuffles and turns every piece that is not pinned.",
           {},
           kScrambleView},
          {"suggest-pins",
           "Suggest pins",
           "Finds a small set of pins with which the drawing is the only answer, at any cost. A large cube "
           "has many alike pieces, and needs many.",
           {},
           kScrambleView,
           true,
           true},
          {"unscramble", "Unscramble", "Takes away the scramble and the pins.", {}, kDrawingView, false}};
}

Proposal propose(const Level& level, const HelperRequest& request, Budget& budget) {
  Request work(level, request);
  if (request.id == "generate") return work.generate();
  if (request.id == "fill-rest") return work.fillTheRest();
  if (request.id == "junk") return work.fillWithJunk();
  if (request.id == "join") return work.join();
  if (request.id.starts_with("scramble")) return work.scrambleIt(request.id == "scramble-all");
  return request.id == "unscramble" ? work.unscramble() : work.pins(budget);
}

}  // namespace parsmith::cube
