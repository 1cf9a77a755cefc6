// Keeps a second Troupe from writing to a database.
#pragma once

#include <filesystem>

namespace troupe {

/// Each writer keeps communities in memory, so two would overwrite each other's turns. Readers,
/// such as the `sqlite3` program, are not affected. The claim ends with the process at the latest.
class FileClaim {
 public:
  /// Creates the file if there is none. Throws if another has claimed it.
  explicit FileClaim(const std::filesystem::path& file);
  FileClaim(const FileClaim&) = delete;
  FileClaim& operator=(const FileClaim&) = delete;

  /// Close the database first: closing any descriptor of a file drops SQLite's own locks on it.
  ~FileClaim();

 private:
  int descriptor_;
};

}  // namespace troupe
