// A SQLite VFS over the real one, whose reads, writes or syncs fail when a test says so.
#pragma once

#include <cstdint>

namespace troupe::test {

/// It is the default for the connections that are opened while it lives. They must be closed first.
class FaultyDisk {
 public:
  enum class Fault : std::uint8_t { write, full, sync, read };

  FaultyDisk();
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;
  ~FaultyDisk();

  /// So many operations of that sort still succeed. A write that fails is torn in half.
  static void fail(Fault fault, int after = 0);

  /// Returns whether anything has failed since `fail`.
  static bool mend();
};

}  // namespace troupe::test
