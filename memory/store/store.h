// The SQLite file: every community's text, snapshot, journal, events and autobiographies.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "memory/store/archive.h"
#include "memory/store/file_claim.h"

namespace troupe {

class WriteAheadLog;

struct StoredCommunity {
  v1::Community summary;
  records::Sources sources;
  std::vector<SnapshotPart> snapshot;
};

/// Safe to use from any thread. Reads see only what has been committed, and do not wait for a
/// commit. Any call throws if the file fails.
class Store {
 public:
  /// Creates the file if there is none. Throws if it is not a sound Troupe database,
  /// or if another store has it open.
  explicit Store(const std::filesystem::path& file, Retention retention = {});
  ~Store();

  /// Starts a thread that takes the slowest work off commits. Call it once at most.
  void checkpoint_in_background();

  /// Writes all of the changes or none, and returns once they are on disk.
  void commit(std::span<const Changes> all);
  void commit(const Changes& changes) { commit(std::span(&changes, 1)); }

  [[nodiscard]] bool has(const std::string& community) const;
  [[nodiscard]] std::optional<v1::Community> summary(const std::string& community) const;
  [[nodiscard]] std::optional<StoredCommunity> load(const std::string& community) const;
  [[nodiscard]] std::vector<v1::Community> communities(const std::string& after_id,
                                                       std::int64_t limit) const;

  /// The ids of the communities on the live clock that have something due.
  [[nodiscard]] std::vector<std::string> ticking() const;

  [[nodiscard]] std::int64_t community_count() const;

  /// The ids of the communities whose scenario has this title.
  [[nodiscard]] std::vector<std::string> titled(const std::string& title) const;

  [[nodiscard]] Archive archive(std::string community) const {
    return {path_, std::move(community)};
  }
  [[nodiscard]] std::vector<records::Event> events(const std::string& community, std::int64_t after,
                                                   std::int64_t limit) const;
  [[nodiscard]] Autobiography autobiography(std::string community, std::string agent) const {
    return {*reader_, std::move(community), std::move(agent)};
  }

  [[nodiscard]] std::optional<Receipt> receipt(const std::string& community,
                                               const std::string& request_id) const;

  [[nodiscard]] std::optional<StoredToken> token(const std::string& digest) const;
  [[nodiscard]] bool has_token(const std::string& community, const std::string& id) const;
  [[nodiscard]] std::int64_t token_count(const std::string& community) const;
  [[nodiscard]] std::vector<StoredToken> tokens(const std::string& community,
                                                const std::string& after_id,
                                                std::int64_t limit) const;

 private:
  std::filesystem::path path_;
  Retention retention_;
  std::optional<FileClaim> claim_;
  std::unique_ptr<Connection> writer_;
  std::unique_ptr<Connection> reader_;
  std::unique_ptr<WriteAheadLog> log_;
};

/// What an exception from a store says of its file.
enum class FileTrouble : std::uint8_t { none, passing, damage };
FileTrouble file_trouble_in(const std::exception& fault);

}  // namespace troupe
