#include "tests/support/faulty_disk.h"

#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include <sqlite3.h>

namespace troupe::test {
namespace {

using Fault = FaultyDisk::Fault;

struct WrappedMethods : sqlite3_io_methods {
  const sqlite3_io_methods* real = nullptr;
};

struct Disk {
  std::mutex mutex;
  sqlite3_vfs* real = nullptr;
  sqlite3_vfs vfs{};
  std::map<const sqlite3_io_methods*, WrappedMethods> methods;
  std::optional<Fault> fault;
  int successes_left = 0;
  bool has_failed = false;
};

Disk& disk() {
  static Disk only;
  return only;
}

bool strikes(Fault fault) {
  const std::scoped_lock lock(disk().mutex);
  if (disk().fault != fault || disk().successes_left-- > 0) return false;
  return disk().has_failed = true;
}

const sqlite3_io_methods& real_methods(sqlite3_file* file) {
  return *static_cast<const WrappedMethods*>(file->pMethods)->real;
}

int read_or_fail(sqlite3_file* file, void* bytes, int size, sqlite3_int64 offset) {
  if (strikes(Fault::read)) return SQLITE_IOERR_READ;
  return real_methods(file).xRead(file, bytes, size, offset);
}

int write_or_fail(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
  const bool is_full = strikes(Fault::full);
  if (!is_full && !strikes(Fault::write))
    return real_methods(file).xWrite(file, bytes, size, offset);
  real_methods(file).xWrite(file, bytes, size / 2, offset);
  return is_full ? SQLITE_FULL : SQLITE_IOERR_WRITE;
}

int sync_or_fail(sqlite3_file* file, int flags) {
  return strikes(Fault::sync) ? SQLITE_IOERR_FSYNC : real_methods(file).xSync(file, flags);
}

int open_and_wrap(sqlite3_vfs* /*ours*/, const char* name, sqlite3_file* file, int flags,
                  int* out) {
  const int result = disk().real->xOpen(disk().real, name, file, flags, out);
  if (file->pMethods == nullptr) return result;
  WrappedMethods wrapped{*file->pMethods, file->pMethods};
  wrapped.xRead = read_or_fail;
  wrapped.xWrite = write_or_fail;
  wrapped.xSync = sync_or_fail;
  const std::scoped_lock lock(disk().mutex);
  file->pMethods = &disk().methods.try_emplace(file->pMethods, wrapped).first->second;
  return result;
}

}  // namespace

FaultyDisk::FaultyDisk() {
  disk().real = sqlite3_vfs_find(nullptr);
  disk().vfs = *disk().real;
  disk().vfs.zName = "faulty";
  disk().vfs.xOpen = open_and_wrap;
  sqlite3_vfs_register(&disk().vfs, 1);
}

FaultyDisk::~FaultyDisk() {
  mend();
  sqlite3_vfs_unregister(&disk().vfs);
  sqlite3_vfs_register(disk().real, 1);
}

void FaultyDisk::fail(Fault fault, int after) {
  const std::scoped_lock lock(disk().mutex);
  disk().fault = fault;
  disk().successes_left = after;
}

bool FaultyDisk::mend() {
  const std::scoped_lock lock(disk().mutex);
  disk().fault.reset();
  return std::exchange(disk().has_failed, false);
}

}  // namespace troupe::test
