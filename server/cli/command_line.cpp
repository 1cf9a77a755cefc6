#include "server/cli/command_line.h"

#include <iostream>
#include <thread>

#include "server/cli/commands.h"
#include "server/cli/flags.h"
#include "server/cli/server_flags.h"

namespace troupe {
namespace {

CLI::App& add_story_command(CLI::App& app, const char* name, const char* help,
                            ScenarioOptions& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("SCENARIO", options.name, "A path, or the name of a shipped story")
      ->required()
      ->type_name("");
  command.add_option("--set", options.settings, "Change a setting or a constant")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  return command;
}

void add_bot(CLI::App& command, BotOptions& options) {
  CLI::Option* bot = command
                         .add_option("--bot", options.name,
                                     "Who plays a role: silent, random, or one of the story's bots")
                         ->type_name("NAME");
  command.add_option("--as", options.role, "The bot's role, if not the story's own choice")
      ->type_name("NAME")
      ->needs(bot);
}

void add_run(CLI::App& app, RunOptions& options) {
  CLI::App& run =
      add_story_command(app, "run", "Play a story to its end with no player", options.scenario);
  add_number(run, "--seed", options.seed, "The same seed tells the same story")
      ->capture_default_str();
  add_number(run, "--turns", options.turns, "Stop after this many turns")->capture_default_str();
  run.add_option("--db", options.database, "Keep the story and its memories in SQLite")
      ->type_name("FILE");
  run.add_option("--format", options.format, "A transcript, or one API event a line")
      ->check(CLI::IsMember({"text", "jsonl"}))
      ->capture_default_str();
  run.add_flag("--bids", options.show_bids,
               "Show bids, verdicts, emotions, thoughts and recollections too");
  add_bot(run, options.bot);
  run.callback([&] { run_command(options); });
}

void add_play(CLI::App& app, PlayOptions& options) {
  CLI::App& play = add_story_command(app, "play", "Take a role in a story", options.scenario);
  play.add_option("--as", options.role, "The role, if not the story's own choice")
      ->type_name("NAME");
  CLI::Option* server =
      play.add_option("--server", options.server, "Play on this server, and start none")
          ->type_name("ADDRESS")
          ->check(host_and_port());
  play.add_option("--admin-token-file", options.admin_token_file,
                  std::string("That server's token, if it is not in ") + admin_token_variable)
      ->type_name("FILE")
      ->needs(server);
  play.add_flag("--tls", options.over_tls, "Reach it over TLS")->needs(server);
  play.add_option("--tls-ca", options.tls_authorities, "Likewise, trusting these certificates")
      ->type_name("FILE")
      ->needs(server);
  play.add_option("--db", options.database, "Keep the game in this file")
      ->type_name("FILE")
      ->excludes(server);
  play.add_option("--community", options.community, "Name the game, or go on with it")
      ->type_name("ID");
  add_number(play, "--seed", options.seed, "Picked at random unless given");
  play.callback([&] { play_command(options); });
}

void add_batch(CLI::App& app, BatchOptions& options) {
  constexpr std::uint64_t most_runs = 1'000'000'000;
  constexpr std::uint64_t most_jobs = 1024;
  options.jobs = std::max(std::thread::hardware_concurrency(), 1U);
  CLI::App& batch = add_story_command(app, "batch", "Play a story many times", options.scenario);
  add_number(batch, "--runs", options.runs, "How many, each with the next seed",
             decimal(1, most_runs))
      ->required();
  add_number(batch, "--seed", options.first_seed, "The first seed")->capture_default_str();
  add_number(batch, "--jobs", options.jobs, "Threads", decimal(1, most_jobs))
      ->capture_default_str();
  add_number(batch, "--turns", options.turns, "Stop each run after this many")
      ->capture_default_str();
  batch.add_option("--out", options.out, "The folder for runs.csv")->type_name("DIR")->required();
  add_bot(batch, options.bot);
  batch.callback([&] { batch_command(options); });
}

void add_lines(CLI::App& app, LinesOptions& options) {
  CLI::App& lines =
      *app.add_subcommand("lines", "Hand a story's lines to translators, and take them back");
  lines.require_subcommand(1);
  CLI::App& out =
      add_story_command(lines, "export", "Write the string table as CSV", options.scenario);
  out.add_option("--language", options.language, "Fill in the translations that there are")
      ->type_name("TAG");
  out.callback([&] { export_lines_command(options); });
  CLI::App& in = add_story_command(
      lines, "import", "Check a translated table, and write it as YAML", options.scenario);
  in.add_option("TABLE", options.sheet, "A CSV file with the columns id and translation")
      ->required()
      ->type_name("");
  in.add_option("--language", options.language, "Such as sv or pt-BR")
      ->type_name("TAG")
      ->required();
  in.callback([&] { import_lines_command(options); });
  for (CLI::App* command : {&out, &in}) {
    command->add_option("--out", options.out, "Write here, and not to standard output")
        ->type_name("FILE");
  }
}

}  // namespace

int run_command_line(int argc, char** argv) {
  CLI::App app("Troupe runs communities of believable characters.", "troupe");
  app.set_version_flag("--version", "troupe " TROUPE_VERSION);
  app.require_subcommand(0, 1);
  RunOptions run;
  PlayOptions play;
  ServeOptions serve;
  UpkeepOptions upkeep;
  BatchOptions batch;
  LinesOptions lines;
  ScenarioOptions story;
  add_run(app, run);
  add_play(app, play);
  add_server_commands(app, serve, upkeep);
  add_batch(app, batch);
  add_story_command(app, "check", "Report every mistake in a story", story).callback([&] {
    check_command(story);
  });
  add_story_command(app, "understand", "Print the move that each line of standard input makes",
                    story)
      .callback([&] { understand_command(story); });
  add_lines(app, lines);

  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) throw CommandFailed(CommandFailed::wrong_call, app.help());
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return 0;
  } catch (const CLI::ParseError& mistake) {
    return app.exit(mistake) == 0 ? 0 : CommandFailed::wrong_call;
  } catch (const CommandFailed& failure) {
    std::cerr << failure.what();
    return failure.exit_code;
  } catch (const std::exception& failure) {
    std::cerr << "error: " << failure.what() << '\n';
    return CommandFailed::failed_job;
  }
}

}  // namespace troupe
