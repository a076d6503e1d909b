#include "editor/session/pasted_files.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"

namespace parsmith::editor {
namespace {

using nlohmann::json;

// Each holds a row a line. There are several where one would be too large to read back.
std::string pastedFile(const std::string& folder, int number) {
  return fmt::format("{}/pasted-{}.jsonl", folder, number);
}

std::string lineOf(const Batch::Pasted& row) {
  json line{{"paste", row.paste}, {"line", row.error.line}, {"column", row.error.column}};
  if (row.board) {
    line["line"] = row.board->line;
    line["column"] = row.board->column;
    line["level"] = writeLevel(row.board->level);
    line["remarks"] = json::array();
    for (const Problem& remark : row.board->remarks)
      line["remarks"].push_back(json::array({remark.code, remark.severity, remark.message}));
  } else {
    line["error"] = row.error.message;
  }
  return line.dump(-1, ' ', false, json::error_handler_t::replace) + "\n";
}

// Throws if the line is not one of ours.
bool addRow(const json& line, const Catalog& kinds, Source& paste) {
  if (line.contains("error")) {
    paste.errors.push_back({line.at("error"), paste.path, line.at("line"), line.at("column")});
    return true;
  }
  auto level = readLevel(line.at("level").get<std::string>(), kinds);
  if (!level) return false;
  BoardLine& board =
      paste.boards.emplace_back(BoardLine{std::move(*level), line.at("line"), line.at("column")});
  for (const json& remark : line.at("remarks"))
    board.remarks.push_back({remark.at(0), remark.at(1), remark.at(2)});
  return true;
}

}  // namespace

Result<void> writePasted(const std::string& folder, const Batch::PastedRows& rows) {
  int number = 1;
  for (auto row = rows.begin(); row != rows.end(); ++number) {
    std::string text;
    for (; row != rows.end() && text.size() < kLargestFile / 4; ++row) text += lineOf(**row);
    if (auto done = writeFile(pastedFile(folder, number), text); !done) return done;
  }
  while (std::remove(pastedFile(folder, number).c_str()) == 0) ++number;
  return {};
}

bool readPasted(const std::string& folder, const Catalog& kinds, std::vector<Source>& pastes) {
  std::vector<Source> found;
  std::string lastPaste;
  try {
    for (int number = 1; pathExists(pastedFile(folder, number)); ++number) {
      const auto bytes = readFile(pastedFile(folder, number));
      if (!bytes) return false;
      std::istringstream lines(*bytes);
      for (std::string text; std::getline(lines, text);) {
        const json line = json::parse(text);
        // Its old name will be given to a new paste, whose rows would take the place of these.
        if (const std::string paste = line.at("paste");
            std::exchange(lastPaste, paste) != paste || found.empty())
          found.push_back({.path = fmt::format("Restored paste {}", pastes.size() + found.size() + 1)});
        if (!addRow(line, kinds, found.back())) return false;
      }
    }
  } catch (const json::exception&) {
    return false;
  }
  std::ranges::move(found, std::back_inserter(pastes));
  return !found.empty();
}

bool holdsPasted(const std::string& folder) { return pathExists(pastedFile(folder, 1)); }

}  // namespace parsmith::editor
