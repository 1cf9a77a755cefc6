// A file that appears whole or not at all, and never in the place of another.
#pragma once

#include <filesystem>

namespace troupe {

/// Only its owner may read it, since it holds what players have typed.
class NewFile {
 public:
  /// Throws if the name is taken, or the folder cannot be written.
  explicit NewFile(std::filesystem::path name);
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile();

  /// An empty file beside it, to be written.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }

  /// Syncs the draft, and gives it the name.
  void publish();

 private:
  std::filesystem::path name_;
  std::filesystem::path draft_;
  int descriptor_ = -1;
};

}  // namespace troupe
