#pragma once

#include <nlohmann/json.hpp>

#include "core/platform/linux/run_program.hpp"
#include "core/platform/system.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {

using Json = nlohmann::json;

struct Shell {
  struct Run {
    int status;
    std::string out;
    std::string err;
    Json levels() const { return Json::parse(out).at("levels"); }
  };

  Shell() {
    scratch.write("good.level.json", textOf(gridlock(pieces, {}, R"("par": 2, "require": ["piece:B"])")));
    scratch.write("wrong.level.json", textOf(gridlock(pieces, {}, R"("par": 9)")));
    scratch.write("bypassed.level.json", textOf(gridlock(pieces, {}, R"("require": ["ice"])")));
    scratch.write("stuck.level.json", textOf(gridlock({"AA.B", "...B", "...B"}, {}, R"("par": 9)")));
    scratch.write("hard.json", textOf(hardLevel(*findKind("klotski"))));
  }

  // Another may stand in for it, such as one that runs the Windows build under Wine.
  static std::string program() {
    const std::string other = environment("PARSMITH_TEST_CLI");
    return other.empty() ? CLI_PROGRAM : other;
  }

  // `script` runs in the scratch folder, where $0 is the program.
  Run shell(const std::string& script) const {
    const std::atomic<bool> stop = false;
    const auto result =
        runProgram({"sh", "-c", "cd \"$1\" && " + script + " 2>stderr", program(), scratch.folder()}, stop)
            .value();
    return {result.status, result.output, scratch.read("stderr")};
  }
  Run run(const std::string& arguments) const { return shell("\"$0\" " + arguments); }

  Names pieces{"...B", "AA.B", "....", "...."};
  Scratch scratch;
};

}  // namespace parsmith::test
