#include "memory/store/write_ahead_log.h"

#include <utility>

#include <sqlite3.h>

namespace troupe {
namespace {

constexpr int pages_to_a_move = 1000;

/// A log starts again only once all of it has been moved, which a busy writer never allows. At this
/// length the writer is held up while the last few pages are.
constexpr int long_log = 16'000;

/// At this length the writer does the work itself, since the disk is not keeping up.
constexpr int longest_log = 2 * long_log;

/// One that fails loses nothing, and the next takes up its work.
bool checkpoint(Connection& connection, int mode) {
  return sqlite3_wal_checkpoint_v2(connection.database.getHandle(), nullptr, mode, nullptr,
                                   nullptr) == SQLITE_OK;
}

}  // namespace

void WriteAheadLog::move_in_background() {
  Connection& mover = mover_.emplace(writer_.database.getFilename(), SQLite::OPEN_READWRITE);
  // A connection finds the log only when it first reads.
  mover.database.exec("PRAGMA synchronous = FULL; SELECT count(*) FROM sqlite_schema");
  thread_ = std::thread([this, &mover] { run(mover); });
  sqlite3_wal_hook(
      writer_.database.getHandle(),
      [](void* self, sqlite3* /*writer*/, const char* /*name*/, int pages) {
        static_cast<WriteAheadLog*>(self)->note_commit(pages);
        return SQLITE_OK;
      },
      this);
}

WriteAheadLog::~WriteAheadLog() {
  if (!thread_.joinable()) return;
  sqlite3_wal_hook(writer_.database.getHandle(), nullptr, nullptr);
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  wanted_.notify_one();
  thread_.join();
}

void WriteAheadLog::empty(bool waits_for_readers) {
  constexpr int patience_ms = 250;
  const std::scoped_lock lock(moving_);
  writer_.database.setBusyTimeout(waits_for_readers ? patience_ms : 0);
  is_to_be_emptied_ = !checkpoint(writer_, SQLITE_CHECKPOINT_TRUNCATE);
  writer_.database.setBusyTimeout(Connection::busy_timeout_ms);
}

void WriteAheadLog::move(Connection& connection) {
  const std::scoped_lock lock(moving_);
  checkpoint(connection, SQLITE_CHECKPOINT_PASSIVE);
}

void WriteAheadLog::note_commit(int pages) {
  if (pages < pages_handed_over_) pages_handed_over_ = 0;  // It has started again.
  if (pages >= longest_log) {
    move(writer_);
  } else if (pages >= pages_handed_over_ + pages_to_a_move) {
    pages_handed_over_ = pages;
    {
      const std::scoped_lock lock(mutex_);
      is_wanted_ = true;
    }
    wanted_.notify_one();
  }
}

void WriteAheadLog::run(Connection& mover) {
  while (true) {
    std::unique_lock lock(mutex_);
    wanted_.wait(lock, [this] { return is_stopping_ || std::exchange(is_wanted_, false); });
    if (is_stopping_) return;
    lock.unlock();
    move(mover);
    if (pages_handed_over_ < long_log) continue;
    const std::scoped_lock writing(writer_.mutex);
    move(mover);
    pages_handed_over_ = 0;
  }
}

}  // namespace troupe
