// Decides when SQLite's write-ahead log is moved into the database.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "memory/store/connection.h"

namespace troupe {

class WriteAheadLog {
 public:
  /// The writer must outlive it.
  explicit WriteAheadLog(Connection& writer) : writer_(writer) {}
  WriteAheadLog(const WriteAheadLog&) = delete;
  WriteAheadLog& operator=(const WriteAheadLog&) = delete;
  ~WriteAheadLog();

  // For whoever holds the writer's mutex.

  /// Left to itself, SQLite moves it within one commit in fifty, which then takes many times as
  /// long. From now on a thread does, which no commit waits for.
  void move_in_background();

  /// Leaves nothing in the log. A long reader, such as a backup, prevents that.
  void empty(bool waits_for_readers);

  /// Whether the last attempt at that was prevented.
  [[nodiscard]] bool is_to_be_emptied() const { return is_to_be_emptied_; }

 private:
  void move(Connection& connection);
  void note_commit(int pages);
  void run(Connection& mover);

  Connection& writer_;
  std::optional<Connection> mover_;
  std::mutex moving_;  ///< SQLite refuses a second checkpoint, and does not wait for the first.
  bool is_to_be_emptied_ = false;
  std::atomic<int> pages_handed_over_ =
      0;  ///< How long the log was when a move was last asked for.

  std::mutex mutex_;
  std::condition_variable wanted_;
  bool is_wanted_ = false;
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace troupe
