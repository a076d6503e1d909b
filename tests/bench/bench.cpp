// bench [KIND] [--shared FOLDER] [--peer COMMAND]: prints each kind's speed, or one's, against its targets.
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "tests/bench/table.hpp"

namespace parsmith::bench {
namespace {

constexpr int kLevels = 20;

struct Request {
  std::string kind;
  Options options{.sharedFolder = SHARED_FOLDER};
};

Request readArguments(const Names& words) {
  Request request;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if ((words[i] == "--shared" || words[i] == "--peer") && i + 1 < words.size()) {
      (words[i] == "--peer" ? request.options.peer : request.options.sharedFolder) = words[i + 1];
      ++i;
    } else if (request.kind.empty() && !words[i].starts_with('-')) {
      request.kind = words[i];
    } else {
      throw std::invalid_argument("usage: bench [KIND] [--shared FOLDER] [--peer COMMAND]");
    }
  }
  if (!request.options.peer.empty() && request.kind != "gridlock" && request.kind != "klotski" &&
      request.kind != "puzzlescript")
    throw std::invalid_argument(
        "--peer needs the kind that the peer solves: gridlock, klotski or puzzlescript");
  return request;
}

int run(const Request& request) {
  const std::string& only = request.kind;
  Table table(request.options);
  int tables = 0;
  for (const auto& [kind, rows] : {std::pair("gridlock", &gridlockRows),
                                   {"klotski", &klotskiRows},
                                   {"tilt", &tiltRows},
                                   {"heat", &heatRows},
                                   {"cube", &cubeRows},
                                   {"chain", &chainRows},
                                   {"clear", &clearRows},
                                   {"sky", &skyRows},
                                   {"batch", &batchRows}}) {
    if (!only.empty() && only != kind) continue;
    fmt::print("{}{:<52}{:>10}{:>10}{:>10}{:>9}\n", tables++ > 0 ? "\n" : "",
               fmt::format("{}, {} levels a row", kind, kLevels), "median ms", "worst ms", "target ms",
               "ratio");
    rows(table);
  }
  for (const auto& [topic, figures] : {std::pair("puzzlescript", &puzzleScriptRows),
                                       {"own-game", &ownGameRows},
                                       {"hard", &hardRows},
                                       {"generate", &generatorRows},
                                       {"packs", &packRows},
                                       {"advice", &adviceRows},
                                       {"playtest", &playtestRows}}) {
    if (!only.empty() && only != topic) continue;
    ++tables;
    figures(table);
  }
  if (tables == 0) throw std::invalid_argument(fmt::format("there are no rows for \"{}\"", only));
  return table.allHeld() ? 0 : 1;
}

}  // namespace

Work grading(Thoroughness thoroughness) {
  return [thoroughness](const Level& level) {
    const Report report = analyse(level, thoroughness, Budget());
    if (report.verdict() == Verdict::Invalid) throw std::logic_error(report.faults.front().message);
    if (thoroughness == Thoroughness::Full) return !report.cutShort();
    return report.unfinished() == nullptr && std::ranges::none_of(report.intent, &IntentRow::unfinished);
  };
}

void Table::row(const std::string& name, double targetSeconds, const std::function<Level(int)>& levelOf,
                const Work& work) {
  std::vector<double> times;
  int unfinished = 0;
  for (int seed = 1; seed <= kLevels; ++seed) {
    const Level level = levelOf(seed);
    const double start = now();
    unfinished += work(level) ? 0 : 1;
    times.push_back(now() - start);
  }
  std::ranges::sort(times);
  const bool held = unfinished == 0 && times.back() <= targetSeconds;
  fmt::print(
      "{:<52}{:>10.2f}{:>10.2f}{:>10.0f}{:>9.3f}  {}\n", name, 1000 * times[kLevels / 2], 1000 * times.back(),
      1000 * targetSeconds, times.back() / targetSeconds,
      held ? "ok"
           : fmt::format("MISSED: {} over, {} unfinished",
                         std::ranges::count_if(times, [&](double time) { return time > targetSeconds; }),
                         unfinished));
  std::fflush(stdout);
  allHeld_ = allHeld_ && held;
}

void Table::figuresOf(const std::string& title) {
  fmt::print("\n{:<62}{:>10}{:>10}\n", title, "figure", "target");
}

void Table::figure(const std::string& name, double value, std::optional<Goal> goal,
                   const std::string& source) {
  const bool atMost = goal && goal->side == Goal::Side::AtMost;
  const bool held = !goal || (atMost ? value <= goal->limit : value >= goal->limit);
  const std::string target = goal ? fmt::format("{} {:.3g}", atMost ? "<=" : ">=", goal->limit) : "";
  const char* verdict = held ? "ok" : "MISSED";
  fmt::print("{:<62}{:>10.3g}{:>10}  {:<8}{}\n", name, value, target, goal ? verdict : "", source);
  std::fflush(stdout);
  allHeld_ = allHeld_ && held;
}

}  // namespace parsmith::bench

int main(int count, char** arguments) {
  try {
    return parsmith::bench::run(parsmith::bench::readArguments({arguments + 1, arguments + count}));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 2;
  }
}
