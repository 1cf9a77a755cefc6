// The commands with which an author writes a story, tries it out, and finds out why it went so.
#pragma once

#include "server/cli/commands.h"

namespace troupe {

struct CheckOptions {
  ScenarioOptions scenario;
  std::string format = "text";
  std::string graph;
};

struct TestOptions {
  ScenarioOptions scenario;
  std::string only;
  std::string junit;
  bool shows_figures = false;
  std::uint64_t jobs = 1;
};

struct BatchOptions {
  ScenarioOptions scenario;
  std::vector<std::string> sweeps;  ///< Each is `KEY=A,B`.
  std::vector<std::string> bots;
  std::string role;
  std::uint64_t runs = 0;
  std::uint64_t first_seed = 1;
  std::uint64_t turns = default_turn_limit;
  std::uint64_t jobs = 1;
  bool memories = false;
  std::string shard;
  std::string out;
  std::vector<std::string> folders;  ///< To merge.
};

/// A story that has been played: a community in a database, a save, or a run that is played now.
struct PlayedStoryOptions {
  StagingOptions staging;  ///< Its scenario's name is that of the source.
  std::string community;
};

struct HindsightOptions {
  PlayedStoryOptions source;
  std::optional<std::uint64_t> turn;
  std::string format = "text";
  bool all = false;
  bool show_bids = false;

  std::string role;
  std::string subject;
  std::vector<std::string> names;

  std::string into;
  std::string id;
  std::string story;
  std::vector<std::string> changes;
  bool plays_on = false;
};

void new_command(const std::string& folder);
void schema_command(const std::string& kind);
void check_command(const CheckOptions& options);
void test_command(const TestOptions& options);
void batch_command(const BatchOptions& options);
void merge_command(const BatchOptions& options);
void why_command(const HindsightOptions& options);
void why_not_command(const HindsightOptions& options);
void replay_command(const HindsightOptions& options);
void fork_command(const HindsightOptions& options);

}  // namespace troupe
