#include "server/cli/server_flags.h"

#include <fmt/core.h>

#include "server/cli/settings_file.h"
#include "server/http/origins.h"

namespace troupe {
namespace {

constexpr std::uint64_t most_of_anything = 1'000'000'000;
constexpr std::uint64_t most_message_mib = 1024;

CLI::Validator shard_name() {
  const auto check = [](const std::string& name) -> std::string {
    constexpr std::size_t longest = 16;
    const bool valid =
        !name.empty() && name.size() <= longest &&
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
    return valid ? "" : fmt::format("expected 1 to {} lower-case letters and digits", longest);
  };
  return {check, ""};
}

CLI::Validator web_origin() {
  const auto check = [](const std::string& text) -> std::string {
    return http::normal_origin(text) ? "" : "expected an origin, such as https://example.com:8443";
  };
  return {check, ""};
}

/// `--log-level` is also `TROUPE_LOG_LEVEL`. CLI11's own would read the variables of commands that
/// were not called, and let them overwrite a flag of the one that was.
void fill_in_from_environment(CLI::Option& option) {
  std::string name = "TROUPE_" + option.get_single_name();
  for (char& letter : name) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  const char* value = std::getenv(name.c_str());
  if (option.count() > 0 || value == nullptr || *value == '\0') return;
  try {
    option.add_result(value)->run_callback();
  } catch (const CLI::ParseError& mistake) {
    throw CLI::ValidationError(name, mistake.what());
  }
}

CLI::Option* add_database(CLI::App& command, std::string& database) {
  return command.add_option("--db", database, "The SQLite file")
      ->type_name("FILE")
      ->capture_default_str();
}

void add_limits(CLI::App& command, Limits& limits, HttpOptions& http) {
  const auto add = [&](const char* name, std::uint64_t& limit, const char* help,
                       std::uint64_t highest = most_of_anything) {
    add_number(command, name, limit, help, decimal(1, highest))
        ->capture_default_str()
        ->group("Limits");
  };
  add("--max-message-mib", limits.message_mib, "Of a request, or an exported save",
      most_message_mib);
  add("--max-save-mib", limits.save_mib, "Of memory, for an imported save");
  add("--max-agents", limits.agents, "In one community");
  add("--max-communities", limits.communities, "In the file");
  add("--max-streams", limits.streams, "Open at once");
  add("--max-token-streams", limits.token_streams, "The same for a player or a spectator");
  add("--token-rate", limits.token_rate, "Calls a second for a player or a spectator");
  add("--admin-rate", limits.admin_rate, "The same for the admin");
  add("--max-connections", http.connections, "Open at once over HTTP");
  add("--http-patience", http.patience, "Seconds for an HTTP client to send or take a message");
}

void add_settings(CLI::App& command, ServeOptions& options) {
  const auto add = [&](const char* name, const char* type, auto& value, const char* help) {
    return command.add_option(name, value, help)->type_name(type);
  };
  add_database(command, options.database);
  add("--listen", "ADDRESS", options.address, "Port 0 picks a free one")
      ->check(host_and_port())
      ->capture_default_str();
  add("--http", "ADDRESS", options.http.address, "Serve the API as JSON, and the browser client")
      ->check(host_and_port());
  add("--allow-origin", "ORIGIN", options.http.origins, "Let pages from there call over HTTP")
      ->check(web_origin())
      ->delimiter(',')
      ->allow_extra_args(false);
  add("--web", "FOLDER", options.http.site, "Serve this in place of the browser client");
  add("--admin-token-file", "FILE", options.admin_token_file,
      "Needed off loopback, unless TROUPE_ADMIN_TOKEN has the token");
  add("--tls-cert", "FILE", options.tls_certificate, "Serve TLS, with this chain in PEM");
  add("--tls-key", "FILE", options.tls_key, "Its private key");
  add("--metrics", "ADDRESS", options.metrics_address, "Serve /metrics for Prometheus")
      ->check(host_and_port());
  add("--log-format", "", options.log.format, "")
      ->check(CLI::IsMember({"text", "json"}))
      ->capture_default_str();
  add("--log-level", "", options.log.level, "")
      ->check(CLI::IsMember({"debug", "info", "warning", "error"}))
      ->capture_default_str();
  add("--shard", "NAME", options.shard, "Start the id of each new community with NAME-")
      ->check(shard_name());
  add("--watch", "SCENARIO", options.watched, "Patch its communities as its files change")
      ->allow_extra_args(false);
  constexpr std::uint64_t most_days = 1'000'000;
  add_number(command, "--keep-forgotten", options.keep_forgotten_days,
             "Delete a memory this many days of story time after it is forgotten",
             decimal(0, most_days));
  add_number(command, "--keep-memories", options.keep_memories,
             "Keep about this many of each character's memories", decimal(1, most_of_anything));
  add_limits(command, options.limits, options.http);
}

std::vector<CLI::Option*> options_of(CLI::App& command) {
  return command.get_options(
      [&](const CLI::Option* option) { return option != command.get_help_ptr(); });
}

/// Lets the variables, and then a file of the server's settings, fill in the options that the
/// command has so far. CLI11's own would put the file first, and reads none for a subcommand.
void configure(CLI::App& command, const std::vector<std::string>& names,
               std::function<void()> run) {
  const std::vector<CLI::Option*> settings = options_of(command);
  CLI::Option* config =
      command.add_option("--config", "A YAML file of the server's settings")->type_name("FILE");
  const TakeSetting take = [&command, names](std::size_t setting,
                                             const std::vector<std::string>& values) {
    CLI::Option* option = command.get_option_no_throw("--" + names[setting]);
    if (option != nullptr && option->count() == 0) option->add_result(values)->run_callback();
  };
  command.callback([=, run = std::move(run)] {
    fill_in_from_environment(*config);
    for (CLI::Option* setting : settings) fill_in_from_environment(*setting);
    if (config->count() > 0) read_settings_file(config->as<std::string>(), names, take);
    run();
  });
}

}  // namespace

void add_server_commands(CLI::App& app, ServeOptions& serve, UpkeepOptions& upkeep) {
  CLI::App& server = *app.add_subcommand("serve", "Host communities over gRPC and HTTP");
  add_settings(server, serve);
  std::vector<std::string> names;
  for (const CLI::Option* option : options_of(server)) names.push_back(option->get_single_name());
  configure(server, names, [&serve] { serve_command(serve); });
  server.footer(
      "Each is also a variable, such as TROUPE_LOG_LEVEL, and a key in the file of --config.\nA "
      "flag beats a variable, which beats the file.");

  CLI::App& health =
      *app.add_subcommand("health", "Exit 0 if the server with these settings is serving");
  add_settings(health, serve);
  configure(health, names, [&serve] { health_command(serve); });

  const auto add_upkeep = [&](CLI::App& parent, const char* name, const char* help,
                              void (*run)(const UpkeepOptions&)) -> CLI::App& {
    CLI::App& command = *parent.add_subcommand(name, help);
    add_database(command, upkeep.database);
    configure(command, names, [&upkeep, run] { run(upkeep); });
    return command;
  };
  const auto add_needed = [](CLI::App& command, const char* name, const char* type,
                             std::string& value, const char* help) {
    command.add_option(name, value, help)->required()->type_name(type);
  };
  CLI::App& backup =
      add_upkeep(app, "backup", "Copy a database, which may be in use", backup_command);
  add_needed(backup, "--out", "FILE", upkeep.file, "A new file");

  CLI::App& out = add_upkeep(app, "export", "Write one community as a save", export_command);
  add_needed(out, "COMMUNITY", "", upkeep.community, "Its id");
  add_needed(out, "--out", "FILE", upkeep.file, "A new file");

  CLI::App& import =
      *app.add_subcommand("import", "Bring something in from outside")->require_subcommand(1);
  CLI::App& in = add_upkeep(import, "save", "Add a save to a database that is not in use",
                            import_save_command);
  add_needed(in, "SAVE", "", upkeep.file, "From troupe export, or ExportCommunity");
  add_needed(in, "--as", "ID", upkeep.community, "The new community's id");
  add_number(in, "--max-save-mib", upkeep.save_mib, "Of memory, as it is unpacked",
             decimal(1, most_of_anything))
      ->capture_default_str();
}

}  // namespace troupe
