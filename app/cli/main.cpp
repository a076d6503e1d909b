#include <CLI/CLI.hpp>

#include <cstdio>
#include <map>
#include <set>
#include <sstream>

#include "app/cli/commands.hpp"
#include "app/cli/diff.hpp"
#include "app/cli/exports.hpp"
#include "app/cli/generate.hpp"
#include "app/cli/playtest.hpp"
#include "app/cli/reading_flags.hpp"
#include "core/analysis/generate/request.hpp"
#include "core/base/printable.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/built_in/built_in.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

// CLI11's own range check prints its limits in a form that nobody would type.
CLI::Validator between(double least, double most, const std::string& wanted) {
  return {[=](const std::string& text) {
            char* end = nullptr;
            const double value = std::strtod(text.c_str(), &end);
            return *end == '\0' && value >= least && value <= most ? "" : "\"" + text + "\" is not " + wanted;
          },
          ""};
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "Parsmith " PARSMITH_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "Exit status: 0 all is well, 1 a level or pack fails, 2 bad usage or unreadable input, 3 only "
        "unknowns.");
    addCheck();
    addFixPar();
    addPlay();
    addDiff();
    addGenerate();
    addStages();
    addSuggest();
    addConvert();
    addExport();
    addRender();
    addPlaytest();
    addReview();
    addCommand("schema", "Print the JSON Schema of level files", [this] { return printSchema(kinds()); });
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      std::ostringstream text;
      const bool wanted = app_.exit(error, text, text) == 0;
      printVerbatim(wanted ? stdout : stderr, printable(text.str(), U"\n"));
      return wanted ? kAllWell : kBadInput;
    }
    if (chosen_) return chosen_();
    printVerbatim(stderr, app_.help());
    return kBadInput;
  }

 private:
  const Catalog& kinds() const { return inputs_.reader.kinds(); }

  CLI::App& addCommand(const char* name, const char* help, std::function<ExitStatus()> act) {
    return *app_.add_subcommand(name, help)->callback([this, act = std::move(act)] { chosen_ = act; });
  }

  void addThreads(CLI::App& command) {
    command
        .add_option("--threads", batch_.effort.threads,
                    "Searches to run at once (default: one for each core)")
        ->type_name("N")
        ->check(between(1, 1024, "a number from 1 to 1024"));
  }

  void addTimeLimit(CLI::App& command) {
    command.add_option("--time-limit", batch_.effort.limits.seconds, "For each level (default: 10)")
        ->type_name("SECONDS")
        ->check(between(1e-9, 1e9, "a number of seconds above 0"));
  }

  // Only for commands that give each level one thread, since shared work would be counted in any order.
  void addWorkLimit(CLI::App& command) {
    command
        .add_option_function<double>(
            "--work-limit",
            [this](double units) {
              batch_.effort.limits.seconds = units;
              batch_.effort.limits.countsWork = true;
            },
            "In place of a time limit, so that any machine gives the same answer. A unit takes about a "
            "second")
        ->type_name("UNITS")
        ->excludes("--time-limit")
        ->check(between(1e-9, 1e9, "a number above 0"));
  }

  void addLimits(CLI::App& command) {
    addThreads(command);
    addTimeLimit(command);
    command
        .add_option_function<std::size_t>(
            "--memory-limit",
            [this](std::size_t mebibytes) { batch_.effort.limits.bytes = mebibytes * kMebibyte; },
            "For each level being solved (default: 1024)")
        ->type_name("MIB")
        ->check(between(1, 1e9, "a number of MiB above 0"));
  }

  void addLevel(CLI::App& command) {
    command.add_option("--level", inputs_.level, "Only this one of a file's levels, from 1")
        ->type_name("N")
        ->check(between(1, 1e9, "a number from 1 up"));
  }

  void addReading(CLI::App& command) {
    addLevel(command);
    constexpr const char* kGroup = "How to read text and maps";
    for (const ReadingPart& part : kReadingParts)
      command.add_option(std::string("--") + part.key, readingFlags_.as.*part.value, part.help)
          ->type_name(part.typeName)
          ->group(kGroup);
    command
        .add_option("--read-as", readingFlags_.file,
                    R"(The same in a file, like {"empty": "0", "hero": "4"})")
        ->type_name("FILE")
        ->group(kGroup);
    command
        .add_option(
            "--legend", readingFlags_.legend,
            "What a map's tiles mean: a file or, with --kind, pairs such as 0=wall,1=hero (default: the "
            "one that the editor remembers)")
        ->type_name("LEGEND")
        ->group(kGroup);
  }

  static void addForms(CLI::App& command, ReportForm& form) {
    auto* json = command.add_flag_callback(
        "--json", [&form] { form = ReportForm::Json; }, "Print the full report as JSON");
    command
        .add_flag_callback(
            "--csv", [&form] { form = ReportForm::Csv; }, "Print a row for each level as CSV")
        ->excludes(json);
  }

  ExitStatus whenReading(const std::function<ExitStatus()>& act) {
    auto options = readOptionsOf(readingFlags_, kinds());
    if (!options) return refuse(options.error());
    inputs_.options = std::move(*options);
    return act();
  }

  void addCheck() {
    CLI::App& command = addCommand("check", "Grade levels, and hold packs to their promises", [this] {
      return whenReading([this] { return check(inputs_, batch_, form_); });
    });
    command
        .add_option("PATHS", batch_.paths,
                    "Level files, packs, folders, PuzzleScript games, Sokoban collections, typed boards, "
                    "spreadsheets, Tiled maps, or - for standard input")
        ->required();
    addLimits(command);
    addWorkLimit(command);
    addReading(command);
    addForms(command, form_);
    command.add_flag_callback(
        "--quick", [this] { batch_.thoroughness = Thoroughness::Par; }, "Verdict, par and one solution only");
    command
        .add_option("--near-cells", batch_.nearCells,
                    "Boards in a pack that differ in under this share of the cells in use are near copies "
                    "(default: the pack's, or 30)")
        ->type_name("PERCENT")
        ->check(between(0, 100, "a number from 0 to 100"));
    command
        .add_option(
            "--near-items", batch_.nearItems,
            "So are levels in which this share of the dots or arrows line up (default: the pack's, or 50)")
        ->type_name("PERCENT")
        ->check(between(0, 100, "a number from 0 to 100"));
  }

  void addFixPar() {
    CLI::App& command =
        addCommand("fix-par", "Write each proven par into its file, and change no other byte",
                   [this] { return whenReading([this] { return fixPar(inputs_, batch_); }); });
    command.add_option("PATHS", batch_.paths, "Level files, packs, folders, games, or typed boards")
        ->required();
    addReading(command);
    addLimits(command);
    addWorkLimit(command);
  }

  void addPlay() {
    CLI::App& command =
        addCommand("play", "Play keys or moves on a level, and print where they lead",
                   [this] { return whenReading([this] { return play(inputs_, play_, batch_.effort); }); });
    command.add_option("FILE", play_.file, "A level file, a game, typed boards, or -")->required();
    auto* keys = command
                     .add_option("--inputs", play_.keys,
                                 "U, D, L, R, A for action, Z for undo, X for restart, T for a tick")
                     ->type_name("KEYS");
    command.add_option("--moves", play_.moves, "Those of a solution in check's report, an argument each")
        ->type_name("MOVE")
        ->expected(0, -1)
        ->excludes(keys);
    command.add_flag("--json", play_.asJson, "Print the result as JSON");
    addTimeLimit(command);
    addReading(command);
  }

  void addDiff() {
    CLI::App& command =
        addCommand("diff", "Say how each level plays differently in two versions of a game or pack",
                   [this] { return diff(inputs_, diff_, batch_.effort); });
    command.add_option("OLD", diff_.before, "A game, a pack, any other file of levels, or -")->required();
    command.add_option("NEW", diff_.after, "Another version of it")->required();
    addLimits(command);
    addWorkLimit(command);
    command.add_flag("--json", diff_.asJson, "Print the changes as JSON");
    command.footer(
        "Exit status: 0 nothing changed, 1 something did, 2 unreadable input, 3 a search ran out.");
  }

  void addGenerate() {
    GenerateOptions& options = generation_;
    CLI::App& command = addCommand("generate", "Write new levels and their pack, in rising difficulty",
                                   [this] { return generate(inputs_, generation_, batch_.effort); });
    command.footer([this] { return describeDials(kinds()); });
    command
        .add_option("KIND", options.kind,
                    "The kind of puzzle, the file of your own game, or NAME.stages.json")
        ->required();
    command.add_option("--seed", options.seed,
                       "The same text gives the same levels (required, but for a game)");
    command
        .add_option("--count", options.count,
                    "How many levels (default: 1, or as many as the stages file has)")
        ->type_name("N");
    command.add_option("--out", options.out, "Where to write them")->type_name("FOLDER")->required();
    addThreads(command);
    auto* stars = command.add_option("--stars", options.stars, "Make every level this hard, not a ramp")
                      ->type_name("1-5")
                      ->check(between(1, 5, "a number from 1 to 5"));
    command.add_option("--min", options.least, "Or at least this hard, in the kind's measure")
        ->type_name("X")
        ->excludes(stars)
        ->check(between(0, 1e6, "a number from 0 up"));
    command.add_option("--max", options.most, "And at most this hard")
        ->type_name("X")
        ->excludes(stars)
        ->check(between(0, 1e6, "a number from 0 up"));
    command
        .add_option(
            "--stages", options.stages,
            "The campaign's stages (default: the kind's own, unless you set a dial, demand or difficulty)")
        ->type_name("FILE");
    command
        .add_option("--measure", options.measure,
                    "The metric that --min and --max are in, and that the pack rises by")
        ->type_name("METRIC")
        ->excludes(stars);
    command
        .add_option("--demand", options.demands,
                    R"(Only levels that meet it, such as "depth>=8" or "choices<=5")")
        ->type_name("DEMAND")
        ->allow_extra_args(false);
    command.add_flag("--allow-idle", options.recipe.allowsIdle,
                     "Let pieces, tiles and walls be there only as decoys");
    command.add_flag("--ramp", options.ramp, "Climb from --min to --max in even steps");
    command
        .add_option("--attempts", options.attempts,
                    "For each level, before it falls back on the nearest miss")
        ->type_name("N");
    command.add_flag("--one-shortest", options.recipe.oneShortest, "Only levels with one shortest solution");
    command.add_option("--force-mechanic", options.recipe.force, "Only levels that cannot be won without it")
        ->type_name("ID")
        ->allow_extra_args(false);
    command.add_flag("--force", options.force, "Replace files that are in the way");
    command.add_flag("--json", options.asJson, "Print the report as JSON");
    std::set<std::string> added;
    for (const KindPtr& kind : kinds().all()) {
      if (kind->generator() == nullptr) continue;
      for (const Dial& dial : kind->generator()->spec().dials) {
        if (added.insert(dial.id).second) addDial(command, dial);
      }
    }
  }

  void addStages() {
    CLI::App& command =
        addCommand("stages", "Print a kind's usual stages, as a file to edit and give to generate",
                   [this] { return printStages(kinds(), generation_.kind, generation_.count); });
    command.add_option("KIND", generation_.kind, "The kind of puzzle")->required();
    command.add_option("--count", generation_.count, "For this many levels (default: 60)")
        ->type_name("N")
        ->check(between(1, kMostGenerated, "a number from 1 to 10000"));
  }

  // The footer lists them by kind.
  void addDial(CLI::App& command, const Dial& dial) {
    const auto set = [this, id = dial.id](int value) { generation_.recipe.dials[id] = value; };
    (dial.isSwitch() ? command.add_flag_callback("--" + dial.id, [set] { set(1); })
                     : command.add_option_function<int>("--" + dial.id, set))
        ->group("");
  }

  void addSuggest() {
    static const std::map<std::string, Goal> kGoals{{"force", Goal::Force},     {"solvable", Goal::Solvable},
                                                    {"harder", Goal::Harder},   {"easier", Goal::Easier},
                                                    {"simpler", Goal::Simpler}, {"simplify", Goal::Simpler}};
    CLI::App& command = addCommand("suggest", "Write proven repairs of a level, best first by name",
                                   [this] { return suggest(inputs_, suggestion_, batch_.effort); });
    command.add_option("LEVEL", suggestion_.level, "A level file or a game")->required();
    addLevel(command);
    command
        .add_option_function<std::string>(
            "--goal", [this](const std::string& goal) { suggestion_.goal = kGoals.at(goal); },
            "What the repairs are to do")
        ->type_name("GOAL")
        ->required()
        ->check(CLI::IsMember(kGoals));
    command.add_option("--out", suggestion_.out, "Where to write them")->type_name("FOLDER")->required();
    addLimits(command);
    command.add_option("--require", suggestion_.require, "Add this mechanic to what the level requires")
        ->type_name("ID")
        ->allow_extra_args(false);
    command.add_flag("--force", suggestion_.force, "Replace files that are in the way");
  }

  void addConvert() {
    CLI::App& command =
        addCommand("convert", "Write a level as another type of file, chosen by its ending",
                   [this] { return whenReading([this] { return convert(inputs_, conversion_); }); });
    addReading(command);
    command.add_option("IN", conversion_.in, "A level file, a .pzl file, typed boards, a Tiled map, or -")
        ->required();
    command
        .add_option("OUT", conversion_.out, "NAME.level.json, NAME.pzl, a picture, or a folder for a pack")
        ->required();
    command.add_option("--view", conversion_.view, "What a .pzl file gets: drawing (default) or scramble");
    command.add_flag("--force", conversion_.force, "Replace OUT if it exists");
  }

  void addExport() {
    CLI::App& command = addCommand("export", "Prove a pack, and write it as one file for a game",
                                   [this] { return exportForGame(inputs_, export_, batch_.effort); });
    command.add_option("PACK", export_.in, "NAME.pack.json, or a game")->required();
    command.add_option("OUT", export_.out, "Such as NAME.game.json")->required();
    addLimits(command);
    addWorkLimit(command);
    command.add_flag("--force", export_.force, "Replace OUT if it exists");
  }

  void addRender() {
    CLI::App& command = addCommand("render", "Write a picture of a level", [this] {
      return whenReading([this] { return render(inputs_, export_); });
    });
    addReading(command);
    command.add_option("LEVEL", export_.in, "A file that holds one level, or with --level several, or -")
        ->required();
    command.add_option("OUT", export_.out, "NAME.svg, NAME.png or NAME.pdf")->required();
    auto* size =
        command.add_option("--size", export_.picture.pixels, "Along the longer side (default: 1024)")
            ->type_name("PIXELS")
            ->check(between(kSmallestPicture, kLargestPicture, "a number from 16 to 8192"));
    command.add_option("--view", export_.picture.view,
                       "player, which gives nothing away; a cube's drawing (default) or scramble; or one "
                       "layer of a deep board, from 1");
    command.add_flag("--printable", export_.picture.printable, "A cube as a net to cut out and fold")
        ->excludes(size);
    command.add_flag("--force", export_.force, "Replace OUT if it exists");
  }

  void addPlaytest() {
    CLI::App& command =
        addCommand("playtest", "Write one web page that plays a pack, and records how it goes",
                   [this] { return playtest(inputs_, playtest_, batch_.effort); });
    command.add_option("PACK", playtest_.pack, "A pack, a game or a level file")->required();
    command.add_option("OUT", playtest_.out, "NAME.html")->required();
    command
        .add_option("--skin", playtest_.skin,
                    "A skin's folder, or meadow or neon (default: NAME.skin beside the pack)")
        ->type_name("SKIN");
    addLimits(command);
    command.add_flag("--force", playtest_.force, "Replace OUT if it exists");
  }

  void addReview() {
    CLI::App& command = addCommand("review", "Replay what players sent back, and report on each level",
                                   [this] { return review(inputs_, review_, batch_.effort); });
    command.add_option("PACK", review_.pack, "The pack, game or level file that they played")->required();
    command.add_option("RECORDS", review_.records, "NAME.playtest.json files, folders of them, or -")
        ->required();
    addLimits(command);
    addForms(command, review_.form);
    command.add_flag("--runs", review_.eachRun,
                     "Tell of each run too, with the move at which it became unwinnable");
  }

  CLI::App app_{"Grades, repairs and generates puzzle levels.", "parsmith-cli"};
  std::function<ExitStatus()> chosen_;
  Inputs inputs_{FileReader(builtInKinds())};
  BatchOptions batch_;
  ReportForm form_ = ReportForm::Table;
  ReadingFlags readingFlags_;
  GenerateOptions generation_;
  SuggestOptions suggestion_;
  PlayOptions play_;
  DiffOptions diff_;
  ConvertOptions conversion_;
  ExportOptions export_;
  PlaytestOptions playtest_;
  ReviewOptions review_;
};

}  // namespace
}  // namespace parsmith::cli

int main(int argc, char** argv) {
  using namespace parsmith;
  return runMain("parsmith-cli", cli::kBadInput, [&] { return cli::CommandLine().run(argc, argv); });
}
