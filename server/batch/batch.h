// Many runs of one story, on many threads.
#pragma once

#include "scenarios/loader/loader.h"
#include "server/report/shard_file.h"

namespace troupe {

/// Fills in what the layout takes from the story. `folder` is left off the names of its files.
void describe_story(const Loaded& story, const std::string& folder, BatchLayout& layout);

struct ShardJob {
  const Loaded& story;  ///< With the layout's settings.
  const BatchLayout& layout;
  Shard shard;
  std::uint64_t jobs = 1;
  std::filesystem::path runs;
  std::filesystem::path memories;  ///< Used only if the layout keeps them.
};

/// Plays the runs that the file lacks. `progress` is told how many it has, at first and after each.
void play_shard(const ShardJob& job, const std::function<void(std::uint64_t)>& progress);

/// The id of the community that keeps a run's memories. Runs count from 0.
std::string community_of_run(std::uint64_t number);

}  // namespace troupe
