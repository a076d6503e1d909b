#include <CLI/CLI.hpp>
#include <cstdio>

#include "app/cli/commands.hpp"
#include "core/jobs/parallel.hpp"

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

int run(int argc, char** argv) {
  CLI::App app("Grades puzzle levels, and keeps the par in their files right.", "parsmith-cli");
  app.set_version_flag("--version", "Parsmith " PARSMITH_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Exit status: 0 all is well, 1 a level fails, 2 bad usage or unreadable input, 3 only unknowns.");

  BatchOptions options{.threads = defaultThreadCount()};
  std::size_t mebibytes = options.limits.bytes / kMebibyte;
  const auto addCommand = [&](const char* name, const char* help, const char* paths) {
    CLI::App* command = app.add_subcommand(name, help);
    command->add_option("PATHS", options.paths, paths)->required();
    command->add_option("--threads", options.threads, "Levels to solve at once (default: one for each core)")
        ->type_name("N")
        ->check(between(1, 1024, "a number from 1 to 1024"));
    command->add_option("--time-limit", options.limits.seconds, "For each level (default: 10)")
        ->type_name("SECONDS")
        ->check(between(1e-9, 1e9, "a number of seconds above 0"));
    command->add_option("--memory-limit", mebibytes, "For each level being solved (default: 1024)")
        ->type_name("MIB")
        ->check(between(1, 1e9, "a number of MiB above 0"));
    return command;
  };
  CLI::App* checking =
      addCommand("check", "Grade levels",
                 "Level files, folders, lists of `par board states` lines, or - for standard input");
  bool asJson = false;
  checking->add_flag("--json", asJson, "Print the full report as JSON");
  checking->add_flag_callback(
      "--quick", [&] { options.thoroughness = Thoroughness::Par; }, "Verdict, par and one solution only");
  const CLI::App* fixing =
      addCommand("fix-par", "Write each proven par into its file, and change no other byte",
                 "Level files, folders, or lists of `par board states` lines");
  ConvertOptions conversion;
  CLI::App* converting =
      app.add_subcommand("convert", "Write a level as another type of file, chosen by its ending");
  converting->add_option("IN", conversion.in, "A level file, a .pzl file, or a list of one board")
      ->required();
  converting->add_option("OUT", conversion.out, "NAME.level.json or NAME.pzl")->required();
  converting->add_option("--view", conversion.view, "What a .pzl file gets: drawing (default) or scramble");
  converting->add_flag("--force", conversion.force, "Replace OUT if it exists");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kAllWell : kBadInput;
  }
  options.limits.bytes = mebibytes * kMebibyte;
  if (checking->parsed()) return check(options, asJson);
  if (converting->parsed()) return convert(conversion);
  if (fixing->parsed()) return fixPar(options);
  std::fputs(app.help().c_str(), stderr);
  return kBadInput;
}

}  // namespace
}  // namespace parsmith::cli

int main(int argc, char** argv) {
  try {
    const int status = parsmith::cli::run(argc, argv);
    if (std::fflush(stdout) == 0) return status;
    std::perror("parsmith-cli: cannot write the report");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "parsmith-cli: %s\n", error.what());
  }
  return parsmith::cli::kBadInput;
}
