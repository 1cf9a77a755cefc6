// Long reads of a database, which may be in use: whole histories, and backups.
#pragma once

#include <filesystem>
#include <functional>
#include <limits>
#include <memory>

#include "memory/store/autobiography.h"

namespace troupe {

/// One community as it stood at one moment. It has a connection of its own, and so holds nobody up.
class Archive {
 public:
  /// Throws unless the file is up to date and has the community.
  Archive(const std::filesystem::path& file, std::string community);
  ~Archive();

  template <typename... Record>
  using Take = const std::function<void(Record...)>&;

  static constexpr std::int64_t to_the_end = std::numeric_limits<std::int64_t>::max();

  [[nodiscard]] const std::string& community() const { return community_; }
  [[nodiscard]] v1::Community summary() const;

  // Each goes from first to last.
  void each_edition(Take<records::Sources> take) const;
  void each_part(Take<SnapshotPart> take) const;
  void each_input(Take<std::int64_t, records::JournalEntry> take,
                  std::int64_t last = to_the_end) const;
  void each_event(Take<records::Event> take, std::int64_t last_turn = to_the_end) const;
  void each_episode(Take<records::Remembered> take) const;
  void each_knowledge(Take<records::Learned> take) const;

  /// The text that it played after so many patches.
  [[nodiscard]] records::Sources edition(std::int64_t patches) const;

 private:
  std::unique_ptr<Connection> connection_;
  std::string community_;
};

std::vector<std::string> first_communities_in(const std::filesystem::path& file, std::int64_t most);

/// Writes a compact copy of the database as it stands, checks it, and only then gives it its name.
/// Throws if there is a file of that name already.
void back_up(const std::filesystem::path& file, const std::filesystem::path& copy);

}  // namespace troupe
