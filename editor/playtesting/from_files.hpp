#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "core/jobs/job.hpp"
#include "core/model/level.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {

// The files and folders that something was made from, as they were then.
class Stamps {
 public:
  void add(const Names& paths) {
    for (const std::string& path : paths) stamps_.emplace_back(path, stampOf(path));
  }
  bool areCurrent() const {
    bool current = true;
    for (const auto& [path, stamp] : stamps_) current = current && stampOf(path) == stamp;
    return current;
  }

 private:
  std::vector<std::pair<std::string, FileStamp>> stamps_;
};

// Something that is made from many files in the background, and again once any of them has changed.
template <class T>
class FromFiles {
 public:
  // It must own all that it reads, and note each file in the stamps.
  using Make = std::function<T(Stamps&, Control&)>;

  FromFiles() = default;
  FromFiles(Scheduler& scheduler, Make make) : scheduler_(&scheduler), make_(std::move(make)) {}

  // Null until it is made, and from when a change is seen until it is made again.
  const std::shared_ptr<const T>& value() const { return made_.value; }
  // As far as `Control::bound` tells.
  int progress() const { return making_.bound(); }
  void makeAgain() {
    made_ = {};
    making_ = {};
    looking_ = {};
  }

  // Does not wait for `update` to notice a change.
  void lookNow() {
    if (!made_.value || !made_.stamps->areCurrent()) makeAgain();
  }

  // Call it in each frame that uses the value. It looks at the files once a second.
  void update() {
    if (auto made = making_.take(); made && made->stamps->areCurrent()) made_ = std::move(*made);
    if (looking_.take() == false) made_ = {};
    if (!make_ || making_.running() || looking_.running()) return;
    if (made_.value && now() < nextLook_) return;
    nextLook_ = now() + 1;
    if (made_.value) {
      looking_ = {*scheduler_,
                  [stamps = made_.stamps](Control&, const auto&) { return stamps->areCurrent(); }};
      return;
    }
    making_ = {*scheduler_, [make = make_](Control& control, const auto&) {
                 const auto stamps = std::make_shared<Stamps>();
                 return Made{std::make_shared<const T>(make(*stamps, control)), stamps};
               }};
  }

 private:
  struct Made {
    std::shared_ptr<const T> value;
    std::shared_ptr<const Stamps> stamps;
  };

  Scheduler* scheduler_ = nullptr;
  Make make_;
  Made made_;
  Job<Made> making_;
  Job<bool> looking_;
  double nextLook_ = 0;
};

}  // namespace parsmith::editor
