#pragma once

#include <memory>
#include <string>

#include "core/skin/skin.hpp"
#include "core/skin/slots.hpp"
#include "editor/document/services.hpp"
#include "editor/playtesting/from_files.hpp"

namespace parsmith::editor {

using SkinPtr = std::shared_ptr<const Skin>;

// The skin of the pack or game in front, and every change to its folder. A file that a change would destroy
// is moved to a hidden folder there.
class Skins {
 public:
  explicit Skins(Services& services) : services_(&services) {}

  // Call it every frame, with the file whose skin is wanted, or with none.
  void update(const std::string& owner);
  // Null while it is first being read. While it is read again, this is the last one.
  const SkinPtr& skin() const { return shown_; }
  const std::string& folder() const { return folder_; }

  // Each file goes to the picture or sound that it is named for. A single one with another name goes to
  // `picked`.
  void take(const Names& paths, const SkinSlots& slots, const std::string& picked, bool pickedIsSound);
  // A single file, whatever it is called.
  void put(const std::string& path, const std::string& name, bool isSound);
  void remove(const std::string& name, bool isSound);
  void change(const std::function<void(SkinSettings&)>& edit);
  // One of those that are shipped takes the place of all but the title.
  void startFrom(const std::string& shipped);

 private:
  // The files that are there go if `goes` says so, or if a new one stands for the same thing.
  void write(const Result<std::vector<NewFile>>& files,
             const std::function<bool(const SkinFileName&)>& goes = {});

  Services* services_;
  std::string folder_;
  FromFiles<Skin> read_;
  SkinPtr shown_;
};

}  // namespace parsmith::editor
