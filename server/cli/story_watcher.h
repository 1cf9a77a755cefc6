// Patches running communities as an author edits their story's files.
#pragma once

#include <set>

#include "scenarios/loader/loader.h"

namespace troupe {

class Host;

class StoryWatcher {
 public:
  /// Throws if there is no story at the path. One that has errors is watched all the same.
  explicit StoryWatcher(const std::string& path);

  /// Reads the files. Once they have changed, and then stayed the same for one more look, it
  /// patches the communities that have any title which the story has had. It logs what comes of it.
  void look(Host& host);

 private:
  using Contents = std::map<std::string, std::optional<std::string>>;

  Loaded load();

  Origin origin_;
  Contents seen_;  ///< Each file that the story asked for when it was last loaded, missing or not.
  bool has_changed_ = true;
  std::set<std::string> titles_;
  std::set<std::string> had_text_;  ///< Those files that have been seen with some.
};

}  // namespace troupe
