// The files of a batch: its shards while it is under way, and its results.
#pragma once

#include <span>

#include "server/report/totals.h"

namespace troupe {

/// `shard-I-of-N.jsonl`.
std::filesystem::path shard_file_in(const std::filesystem::path& folder, Shard shard);

/// The database that goes with a file of runs.
std::filesystem::path memories_beside(std::filesystem::path runs);

/// Throws unless the folders hold every shard of one batch, and none of another.
BatchResults gather_shards(std::span<const std::string> folders);

/// Copies the shards' communities into `memories.db`.
void merge_memories(const BatchResults& results, const std::filesystem::path& folder);

/// Gives the database another name, in place of any that has it.
void replace_database(const std::filesystem::path& draft, const std::filesystem::path& file);

/// The report and the tables. Each replaces an earlier one only once it is whole.
void write_results(const BatchResults& results, const BatchTotals& totals,
                   const std::filesystem::path& folder);

}  // namespace troupe
