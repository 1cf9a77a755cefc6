// `troupe check`.
#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "scenarios/loader/dead_rules.h"
#include "scenarios/loader/tests_file.h"
#include "server/cinema/trial.h"
#include "server/cli/lookups.h"
#include "server/cli/workbench.h"
#include "server/files/text_file.h"
#include "server/report/drama_graph.h"

namespace troupe {
namespace {

void add_unseen(const std::vector<Diagnostic>& found, std::vector<Diagnostic>& all) {
  for (const Diagnostic& each : found) add_unless_repeated(each, all);
}

/// A translation is compiled only when it is played, so each is tried in turn.
Loaded in_every_language(const ScenarioOptions& options) {
  Loaded loaded = find_scenario(options, warn_of_dead_rules);
  if (!loaded.scenario || loaded.languages.size() == 1) return loaded;
  for (const std::string& language : loaded.languages) {
    ScenarioOptions in_it = options;
    in_it.settings.push_back("language=" + language);
    const Loaded translated = find_scenario(in_it);
    add_unseen(translated.errors, loaded.errors);
    add_unseen(translated.warnings, loaded.warnings);
  }
  return loaded;
}

void try_scripts(Loaded& loaded, const std::filesystem::path& folder) {
  for (const v1::ScriptFault& fault : cinema::try_scripts(*loaded.scenario)) {
    const auto line = static_cast<std::size_t>(fault.line());
    const SourceFile file{(folder / fault.file()).generic_string(),
                          loaded.sources.files[fault.file()]};
    add_unless_repeated(Diagnostic::at({&file, line}, fault.message(),
                                       "until it is mended, such scenes get the default shot"),
                        loaded.errors);
  }
}

void print_diagnostic(const Diagnostic& each, const std::string& format) {
  if (format == "text") {
    std::cout << each.render();
    return;
  }
  const nlohmann::ordered_json line{
      {"file", each.file},        {"line", each.line},
      {"column", each.column},    {"severity", each.is_warning ? "warning" : "error"},
      {"message", each.message},  {"hint", each.hint},
      {"expected", each.expected}};
  std::cout << line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
}

}  // namespace

void check_command(const CheckOptions& options) {
  Loaded loaded = in_every_language(options.scenario);
  if (loaded.scenario) {
    const Origin origin = origin_of(options.scenario.name);
    try_scripts(loaded, origin.folder);
    add_unseen(load_tests(origin, loaded.sources.overrides).errors, loaded.errors);
    if (!options.graph.empty())
      replace_file(options.graph,
                   [&](std::ostream& out) { write_drama_graph(*loaded.scenario, out); });
  }
  for (const auto* all : {&loaded.warnings, &loaded.errors}) {
    for (const Diagnostic& each : *all) print_diagnostic(each, options.format);
  }
  if (loaded.errors.empty()) {
    if (options.format == "text") std::cout << options.scenario.name << ": no errors\n";
    return;
  }
  std::cout.flush();
  const std::size_t count = loaded.errors.size();
  throw CommandFailed(
      CommandFailed::failed_job,
      fmt::format("{} error{}{}\n", count, count == 1 ? "" : "s",
                  count >= Diagnostics::max_errors ? ", and no more are shown" : ""));
}

}  // namespace troupe
