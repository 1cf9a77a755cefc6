// The file in which a shard of a batch keeps its runs: a line of JSON for its head, and for each
// run.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <span>

#include "server/report/batch_layout.h"
#include "server/report/run_summary.h"

namespace troupe {

/// Every `count`th run of a batch.
struct Shard {
  std::uint64_t number = 1;  ///< From 1.
  std::uint64_t count = 1;

  [[nodiscard]] std::uint64_t size_in(const BatchLayout& layout) const {
    return (layout.runs() + count - number) / count;
  }
  /// Both count from 0.
  [[nodiscard]] std::uint64_t run_at(std::uint64_t position) const {
    return position * count + number - 1;
  }
};

/// Equal for two layouts only if they give the same runs.
std::string fingerprint_of(const BatchLayout& layout);

/// Adds runs to a file, which may be left from an earlier attempt at the same shard.
class ShardWriter {
 public:
  /// It drops whatever follows the last run that was written whole.
  ShardWriter(std::filesystem::path file, const BatchLayout& layout, Shard shard);

  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// Throws if it cannot be written.
  void add(const RunSummary& run);

 private:
  void write(const std::string& line);

  std::filesystem::path file_;
  std::ofstream stream_;
  std::uint64_t size_ = 0;
};

struct ShardHead {
  BatchLayout layout;
  Shard shard;
};

/// Throws if the file is no shard.
ShardHead read_shard_head(const std::filesystem::path& file);

/// The complete shards of one batch.
struct BatchResults {
  BatchLayout layout;
  std::vector<std::filesystem::path> shards;  ///< In their order.

  /// Goes through the runs in order, and counts them from 0. Throws if a file is damaged.
  void each_run(const std::function<void(std::uint64_t, const RunSummary&)>& take) const;
};

}  // namespace troupe
