#include "server/cli/workbench_flags.h"

#include <algorithm>
#include <thread>

namespace troupe {
namespace {

void add_jobs(CLI::App& command, std::uint64_t& jobs) {
  constexpr std::uint64_t most_jobs = 1024;
  jobs = std::max(std::thread::hardware_concurrency(), 1U);
  add_number(command, "--jobs", jobs, "Threads", decimal(1, most_jobs))->capture_default_str();
}

void add_writing(CLI::App& app, Workbench& options) {
  CLI::App& start = *app.add_subcommand("new", "Make a small story to start from");
  start.add_option("DIR", options.folder, "Its folder")->required()->type_name("");
  start.callback([&] { new_command(options.folder); });

  CLI::App& schema = *app.add_subcommand("schema", "Print a JSON Schema for editors");
  schema.add_option("KIND", options.schema, "Of file")
      ->check(CLI::IsMember({"story", "tests"}))
      ->capture_default_str();
  schema.callback([&] { schema_command(options.schema); });

  CLI::App& check =
      add_story_command(app, "check", "Report every mistake in a story", options.check.scenario);
  add_format(check, options.check.format, "For people, or one object a line");
  check.add_option("--graph", options.check.graph, "Draw the drama model for Graphviz")
      ->type_name("FILE");
  check.callback([&] { check_command(options.check); });

  CLI::App& test = add_story_command(app, "test", "Run a story's tests", options.test.scenario);
  test.add_option("--only", options.test.only, "Those whose names hold this")->type_name("TEXT");
  test.add_option("--junit", options.test.junit, "Write the results as JUnit XML too")
      ->type_name("FILE");
  test.add_flag("--figures", options.test.shows_figures,
                "Show how the expectations that are met came out too");
  add_jobs(test, options.test.jobs);
  test.callback([&] { test_command(options.test); });
}

void add_batches(CLI::App& app, BatchOptions& options) {
  constexpr std::uint64_t most_runs = 1'000'000'000;
  CLI::App& batch = add_story_command(app, "batch", "Play a story many times", options.scenario);
  add_number(batch, "--runs", options.runs, "How many for each cell, each with the next seed",
             decimal(1, most_runs))
      ->required();
  add_number(batch, "--seed", options.first_seed, "The first seed")->capture_default_str();
  batch.add_option("--sweep", options.sweeps, "Try each value of a setting or a constant")
      ->type_name("KEY=A,B")
      ->allow_extra_args(false);
  CLI::Option* bot =
      batch
          .add_option("--bot", options.bots,
                      "A kind of player: nobody, silent, random, or one of the story's bots")
          ->type_name("NAME")
          ->allow_extra_args(false);
  batch.add_option("--as", options.role, "The bots' role, if not the story's own choice")
      ->type_name("NAME")
      ->needs(bot);
  add_number(batch, "--turns", options.turns, "Stop each run after this many")
      ->capture_default_str();
  add_jobs(batch, options.jobs);
  batch.add_flag("--memories", options.memories, "Keep every run in memories.db");
  batch.add_option("--shard", options.shard, "Play only every Nth run, for troupe merge")
      ->type_name("I/N");
  batch.callback([&] { batch_command(options); });

  CLI::App& merge = *app.add_subcommand("merge", "Join the shards of a batch");
  merge.add_option("FOLDER", options.folders, "Those that hold them")->required()->type_name("");
  merge.callback([&] { merge_command(options); });

  for (CLI::App* command : {&batch, &merge})
    command->add_option("--out", options.out, "The folder for the results")
        ->type_name("DIR")
        ->required();
}

void add_hindsight(CLI::App& app, HindsightOptions& options) {
  const auto add = [&](const char* name, const char* help,
                       void (*run)(const HindsightOptions&)) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, help);
    add_story(command, "SOURCE", "A database, a save, or a scenario to play now",
              options.source.staging.scenario);
    command.add_option("--community", options.source.community, "Which, in a database")
        ->type_name("ID");
    add_staging(command, options.source.staging);
    command.callback([&options, run] { run(options); });
    return command;
  };
  CLI::App& why = add("why", "Tell why a turn went as it did", why_command);
  CLI::Option* turn = add_number(why, "--turn", options.turn, "Default: the last", decimal(1));
  why.add_flag("--all", options.all, "Every turn")->excludes(turn);

  CLI::App& why_not =
      add("why-not", "Tell what kept a character from an action or a goal", why_not_command);
  why_not.add_option("ROLE", options.role, "The character")->required()->type_name("");
  why_not.add_option("SUBJECT", options.subject, "The action or the goal")
      ->required()
      ->type_name("");
  why_not.add_option("NAMES", options.names, "Any of its arguments, or its manner")->type_name("");
  add_number(why_not, "--turn", options.turn, "Default: the one at which she came nearest",
             decimal(1));
  for (CLI::App* command : {&why, &why_not})
    add_format(*command, options.format, "Sentences, or the API's answer on one line");

  CLI::App& replay = add("replay", "Play a stored story again, and verify it", replay_command);
  add_number(replay, "--turn", options.turn, "Show it only up to this turn");

  CLI::App& fork =
      add("fork", "Copy a story as it was after a turn, to try something else", fork_command);
  add_number(fork, "--turn", options.turn, "The last that the two share")->required();
  fork.add_option("--into", options.into, "A database that is not in use")
      ->type_name("FILE")
      ->required();
  fork.add_option("--id", options.id, "Of the new community")->type_name("ID")->required();
  fork.add_option("--story", options.story, "Go on with this text of the story")
      ->type_name("SCENARIO");
  fork.add_option("--change", options.changes, "Go on with another setting or constant")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  fork.add_flag("--play", options.plays_on, "Play it on with no player");
  for (CLI::App* command : {&replay, &fork})
    add_transcript_flags(*command, options.format, options.show_bids);
}

}  // namespace

void add_workbench_commands(CLI::App& app, Workbench& options) {
  add_writing(app, options);
  add_batches(app, options.batch);
  add_hindsight(app, options.hindsight);
}

}  // namespace troupe
