#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/pack/campaign.hpp"
#include "editor/tabs/tabs.hpp"

namespace parsmith::editor {

// The open pack, with the questions and messages round opening it, changing it and fixing its pars.
class PackController {
 public:
  PackController(Services& services, Tabs& tabs) : services_(&services), tabs_(&tabs) {}

  // Null if no pack is open.
  Campaign* campaign() { return campaign_ ? &*campaign_ : nullptr; }
  // It differs for each pack that is opened, and is 0 for none.
  int serial() const { return campaign_ ? serial_ : 0; }
  // Call it every frame.
  void update();

  // It takes the place of the one that is open.
  void open(const VersionPtr& version);
  void close();
  void askForNew(const std::function<void()>& then = {});
  // With no pack open, it first asks where to make one.
  void withPack(const std::function<void()>& act);

  // These two return whether it was done. If not, the designer has been told why.
  bool edit(const std::string& name, Pack pack, bool amend = false);
  bool told(const Result<void>& result);
  void undo();
  void redo();

  // The open pack's, if that lists a level of this file, and otherwise the same.
  std::string packOrFile(const std::string& path) const;
  // Those with edits to the file or, if it is the open pack, to its levels.
  std::vector<Tab*> unsavedTabsOf(const std::string& path) const;

  void openEntry(int entry);
  void offerToFixPars();

 private:
  void create(const std::string& path, const std::function<void()>& then);
  void tellOfUndo(const Result<Names>& spared);
  void followOwnWrites(const Names& spared);
  void fixPars(const std::vector<ParFix>& fixes);

  Services* services_;
  Tabs* tabs_;
  std::optional<Campaign> campaign_;
  int serial_ = 0;
};

}  // namespace parsmith::editor
