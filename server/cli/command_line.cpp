#include "server/cli/command_line.h"

#include <iostream>

#include "server/cli/commands.h"
#include "server/cli/flags.h"
#include "server/cli/server_flags.h"
#include "server/cli/workbench_flags.h"

namespace troupe {
namespace {

void add_run(CLI::App& app, RunOptions& options) {
  CLI::App& run = add_story_command(app, "run", "Play a story to its end with no player",
                                    options.staging.scenario);
  add_staging(run, options.staging);
  run.add_option("--db", options.database, "Keep the story and its memories in SQLite")
      ->type_name("FILE");
  run.add_option("--follow", options.follow, "Show only what this character perceives")
      ->type_name("NAME");
  add_transcript_flags(run, options.format, options.show_bids);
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

void add_fatima(CLI::App& import, FatimaOptions& options) {
  CLI::App& command =
      *import.add_subcommand("fatima", "Make a story from a FAtiMA Toolkit scenario");
  command
      .add_option("SCENARIO", options.scenario,
                  "The JSON file with the characters and the dialogue")
      ->required()
      ->type_name("");
  command.add_option("STORAGE", options.storage, "The JSON file with the rules")
      ->required()
      ->type_name("");
  command.add_option("--out", options.out, "A new or empty folder")->required()->type_name("DIR");
  command.callback([&] { import_fatima_command(options); });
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
  Workbench workbench;
  LinesOptions lines;
  FatimaOptions toolkit;
  ScenarioOptions story;
  add_run(app, run);
  add_play(app, play);
  add_server_commands(app, serve, upkeep);
  add_fatima(*app.get_subcommand("import"), toolkit);
  add_workbench_commands(app, workbench);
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
