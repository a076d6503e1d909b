#include "app/cli/progress_bar.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <string>

#include "core/platform/console.hpp"
#include "core/platform/system.hpp"
#include "core/search/budget.hpp"

namespace parsmith::cli {
namespace {

constexpr const char* kWipeLine = "\r\x1B[K";

}  // namespace

ProgressBar::ProgressBar(std::size_t total)
    : total_(total), visible_(total > 0 && isTerminal(stderr)), started_(now()) {
  show(0);
}

ProgressBar::~ProgressBar() {
  if (visible_) printVerbatim(stderr, kWipeLine);
}

void ProgressBar::show(std::size_t done, std::string_view note) {
  if (!visible_ || now() < nextDraw_) return;
  nextDraw_ = now() + 0.05;
  constexpr std::size_t kWidth = 30;
  std::string bar;
  for (std::size_t i = 0; i < kWidth; ++i) bar += i < done * kWidth / total_ ? "█" : "░";
  const double spent = now() - started_;
  const std::string left =
      done > 0 && spent > 1
          ? fmt::format(", about {:.0f} s left",
                        spent * static_cast<double>(total_ - done) / static_cast<double>(done))
          : "";
  printVerbatim(stderr, fmt::format("{}{} {}/{}{}{}{}", kWipeLine, bar, done, total_,
                                    note.empty() ? "" : ", ", note, left));
}

}  // namespace parsmith::cli
