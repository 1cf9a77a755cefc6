// Kinds of flag that several commands have. Only the files that declare flags include this.
#pragma once

#include <charconv>
#include <cstdint>
#include <limits>

#include <CLI/CLI.hpp>

#include "server/cli/commands.h"

namespace troupe {

/// CLI11 would wrap a negative number round, and read one with a leading zero as octal.
inline CLI::Validator decimal(std::uint64_t lowest,
                              std::uint64_t highest = std::numeric_limits<std::uint64_t>::max()) {
  const auto normalize = [=](std::string& text) -> std::string {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < lowest ||
        number > highest) {
      const bool is_open = highest == std::numeric_limits<std::uint64_t>::max() &&
                           error != std::errc::result_out_of_range;
      return "expected a whole number from " + std::to_string(lowest) +
             (is_open ? " up" : " to " + std::to_string(highest));
    }
    text = std::to_string(number);
    return {};
  };
  return {normalize, ""};
}

inline CLI::Validator host_and_port() {
  const auto check = [](const std::string& address) -> std::string {
    constexpr std::uint64_t last_port = 65535;
    const std::size_t colon = address.rfind(':');
    std::string port = address.substr(colon + 1);
    const bool valid =
        colon != std::string::npos && colon > 0 && decimal(0, last_port)(port).empty();
    return valid ? "" : "expected HOST:PORT, such as 127.0.0.1:50051";
  };
  return {check, ""};
}

template <typename Number>
CLI::Option* add_number(CLI::App& command, const char* name, Number& value, const char* help,
                        const CLI::Validator& range = decimal(0)) {
  return command.add_option(name, value, help)->type_name("N")->transform(range);
}

inline void add_story(CLI::App& command, const char* name, const char* help,
                      ScenarioOptions& options) {
  command.add_option(name, options.name, help)->required()->type_name("");
  command.add_option("--set", options.settings, "Change a setting or a constant")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

inline CLI::App& add_story_command(CLI::App& app, const char* name, const char* help,
                                   ScenarioOptions& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  add_story(command, "SCENARIO", "A path, or the name of a shipped story", options);
  return command;
}

inline void add_staging(CLI::App& command, StagingOptions& options) {
  add_number(command, "--seed", options.seed, "The same seed tells the same story. Default 1");
  add_number(command, "--turns", options.turns, "Stop after this many turns. Default 10000");
  CLI::Option* bot = command
                         .add_option("--bot", options.bot.name,
                                     "Who plays a role: silent, random, or one of the story's bots")
                         ->type_name("NAME");
  command.add_option("--as", options.bot.role, "The bot's role, if not the story's own choice")
      ->type_name("NAME")
      ->needs(bot);
  command.add_option("--test", options.test, "Set the story up as this test of it does")
      ->type_name("NAME")
      ->excludes(bot);
}

inline void add_format(CLI::App& command, std::string& format, const char* help) {
  command.add_option("--format", format, help)
      ->check(CLI::IsMember({"text", "jsonl"}))
      ->capture_default_str();
}

inline void add_transcript_flags(CLI::App& command, std::string& format, bool& show_bids) {
  add_format(command, format, "A transcript, or one API event a line");
  command.add_flag("--bids", show_bids,
                   "Show bids, verdicts, emotions, thoughts and recollections too");
}

}  // namespace troupe
