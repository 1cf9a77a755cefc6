// The commands of the `troupe` program. Each throws if it fails.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "agents/community/bots.h"
#include "scenarios/loader/loader.h"
#include "scenarios/loader/story_test.h"
#include "server/host/limits.h"
#include "server/http/http_server.h"
#include "server/telemetry/logs.h"

namespace troupe {

/// A failure whose report is ready to print.
class CommandFailed : public std::runtime_error {
 public:
  static constexpr int failed_job = 1;
  static constexpr int wrong_call = 2;

  CommandFailed(int code, const std::string& report)
      : std::runtime_error(report), exit_code(code) {}

  int exit_code;
};

struct ScenarioOptions {
  std::string name;                   ///< A path, or the name of a shipped story.
  std::vector<std::string> settings;  ///< Each is `KEY=VALUE`.
};

struct BotOptions {
  std::string name;  ///< With none, nobody holds a role.
  std::string role;
};

/// One run of a story: as a test of it has it, or with a bot, or with nobody.
struct StagingOptions {
  ScenarioOptions scenario;
  BotOptions bot;
  std::string test;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> turns;
};

struct RunOptions {
  StagingOptions staging;
  std::string follow;  // The character whose view is shown, or empty for everything.
  std::string database;
  std::string format = "text";
  bool show_bids = false;
};

inline constexpr const char* admin_token_variable = "TROUPE_ADMIN_TOKEN";

struct ServeOptions {
  std::string database = "troupe.db";
  std::string address = "127.0.0.1:50051";
  std::string admin_token_file;
  std::string tls_certificate;
  std::string tls_key;
  std::string metrics_address;
  HttpOptions http;
  std::string shard;
  std::vector<std::string> watched;
  LogOptions log;
  Limits limits;
  std::optional<std::uint64_t> keep_forgotten_days;
  std::optional<std::uint64_t> keep_memories;
};

inline constexpr std::size_t largest_save = bytes_in(2047);

/// For the commands that work on a server's file.
struct UpkeepOptions {
  std::string database = ServeOptions().database;
  std::string community;
  std::string file;
  std::uint64_t save_mib = Limits().save_mib;
};

struct PlayOptions {
  ScenarioOptions scenario;
  std::optional<std::uint64_t> seed;
  std::string role;
  std::string server;
  std::string admin_token_file;
  bool over_tls = false;
  std::string tls_authorities;
  std::string database;
  std::string community;
};

struct LinesOptions {
  ScenarioOptions scenario;
  std::string language;
  std::string sheet;
  std::string out;
};

struct FatimaOptions {
  std::string scenario;
  std::string storage;
  std::string out;
};

void run_command(const RunOptions& options);
void serve_command(const ServeOptions& options);
void health_command(const ServeOptions& options);
void backup_command(const UpkeepOptions& options);
void export_command(const UpkeepOptions& options);
void import_save_command(const UpkeepOptions& options);
void import_fatima_command(const FatimaOptions& options);
void play_command(const PlayOptions& options);
void understand_command(const ScenarioOptions& options);
void export_lines_command(const LinesOptions& options);
void import_lines_command(const LinesOptions& options);

}  // namespace troupe
