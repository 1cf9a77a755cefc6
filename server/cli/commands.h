// The commands of the `troupe` program. Each throws if it fails.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "scenarios/loader/loader.h"
#include "server/batch/playthrough.h"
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

/// A story at the path wins over a shipped one of the same name.
Origin origin_of(const std::string& name);

/// The result may hold errors.
Loaded find_scenario(const ScenarioOptions& options);

/// As `find_scenario`, but errors are thrown.
Loaded open_scenario(const ScenarioOptions& options);

/// The role of that name or, with none, the one that the story means for a player.
Symbol role_called(const std::string& name, const Scenario& scenario);

struct BotOptions {
  std::string name;  ///< With none, nobody holds a role.
  std::string role;
};

std::optional<Seat> seat_for(const BotOptions& options, const Scenario& scenario);

/// A story that does not end by itself is stopped here, unless `--turns` says otherwise.
inline constexpr std::uint64_t default_turn_limit = 10'000;

struct RunOptions {
  ScenarioOptions scenario;
  BotOptions bot;
  std::uint64_t seed = 1;
  std::uint64_t turns = default_turn_limit;
  std::string database;
  std::string format = "text";
  bool show_bids = false;
};

struct BatchOptions {
  ScenarioOptions scenario;
  BotOptions bot;
  std::uint64_t runs = 0;
  std::uint64_t first_seed = 1;
  std::uint64_t turns = default_turn_limit;
  std::uint64_t jobs = 1;
  std::string out;
};

inline constexpr const char* admin_token_variable = "TROUPE_ADMIN_TOKEN";

/// From the file or, with none, from the environment. Empty if that has none either.
std::string admin_token_from(const std::string& file);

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

void run_command(const RunOptions& options);
void batch_command(const BatchOptions& options);
void check_command(const ScenarioOptions& options);
void serve_command(const ServeOptions& options);
void health_command(const ServeOptions& options);
void backup_command(const UpkeepOptions& options);
void export_command(const UpkeepOptions& options);
void import_save_command(const UpkeepOptions& options);
void play_command(const PlayOptions& options);
void understand_command(const ScenarioOptions& options);
void export_lines_command(const LinesOptions& options);
void import_lines_command(const LinesOptions& options);

}  // namespace troupe
