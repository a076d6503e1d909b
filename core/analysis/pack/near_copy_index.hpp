#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/analysis/pack/footprint_table.hpp"

namespace parsmith {

// Levels of one kind, filed so that a near copy is found without comparing every pair.
class NearCopyIndex {
 public:
  struct Match {
    int number = 0;
    // If not, the two could be proven neither alike nor distinct.
    bool proven = true;
    std::string reason;
  };

  // Each number must be above the last.
  void add(int number, const SignaturePtr& signature);
  // The first level that it resembles or, failing that, the first that it may resemble.
  std::optional<Match> find(const LevelSignature& signature, Thresholds thresholds) const;

 private:
  std::map<int, SignaturePtr> signatures_;
  std::map<std::string, FootprintTable> byShape_;
};

}  // namespace parsmith
