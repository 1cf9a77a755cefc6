// One agent's rows in the store: her episodes, their cues and words, and her general knowledge.
#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "memory/store/changes.h"

namespace troupe {

class Connection;

/// How much of each autobiography the file keeps. The default is all of it.
struct Retention {
  std::optional<Duration> forgotten;     ///< How long, in story time, after she has forgotten it.
  std::optional<std::int64_t> episodes;  ///< How many. Those that fade first go first.
};

struct StoredCue {
  std::string name;
  std::int64_t period = 0;
};

struct MemorySearch {
  std::int64_t after = 0;  ///< Only episodes with a higher number.
  std::int64_t limit = 0;
  std::string words;  ///< As a person would type them.
  std::string about;
  Time start = Time::min();
  Time end = Time::max();
  Time remembered_at = Time::min();
  bool highlights_only = false;
};

/// It reads only what has been committed. The store must outlive it.
class Autobiography {
 public:
  Autobiography(Connection& connection, std::string community, std::string agent)
      : connection_(connection), community_(std::move(community)), agent_(std::move(agent)) {}

  /// Oldest first. Each memory that is read from here has its trace, but for `forgotten`.
  [[nodiscard]] std::vector<v1::Memory> search(const MemorySearch& search) const;
  [[nodiscard]] std::optional<v1::Memory> episode(std::int64_t number) const;

  /// Of those numbered above `after` and up to `last`, leaving out her backstory. What she was
  /// ordered to do comes first.
  [[nodiscard]] std::vector<v1::Memory> weightiest(std::int64_t after, std::int64_t last,
                                                   std::int64_t limit) const;

  /// The first that the index has for the cue: the strongest, and then the latest.
  [[nodiscard]] std::vector<v1::Memory> recall(const StoredCue& cue, std::int64_t limit) const;

  /// What she has seen at least so many times, in the order of first sight.
  [[nodiscard]] std::vector<v1::Knowledge> knowledge(std::int64_t least_times, std::int64_t after,
                                                     std::int64_t limit) const;
  /// What she has seen this actor do most often, and of equals what she saw first.
  [[nodiscard]] std::vector<v1::Knowledge> knowledge_of(const std::string& actor,
                                                        std::int64_t limit) const;
  [[nodiscard]] std::optional<v1::Knowledge> knowledge_of(const v1::Act& act, bool failed) const;

 private:
  Connection& connection_;
  std::string community_;
  std::string agent_;
};

/// All of a community's rows, by agent and number. The caller holds the lock.
void each_episode(Connection& sql, const std::string& community,
                  const std::function<void(records::Remembered)>& take);
void each_knowledge(Connection& sql, const std::string& community,
                    const std::function<void(records::Learned)>& take);

/// Writes within one transaction of the caller's.
class AutobiographyWriter {
 public:
  AutobiographyWriter(Connection& sql, const Retention& retention)
      : sql_(sql), retention_(retention) {}

  /// Every so often it also lets go of what is not to be kept.
  void write(const Changes& changes);

  /// Indexes the words of the new episodes, which is cheaper the more there are. It must come
  /// before the commit, and before any episode is deleted or has its line changed.
  void index_words();

 private:
  Connection& sql_;
  const Retention& retention_;
  std::optional<std::int64_t> last_indexed_;  ///< An id. Set while there may be later ones.
};

}  // namespace troupe
