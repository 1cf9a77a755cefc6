// `troupe check`.
#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include "server/cinema/trial.h"
#include "server/cli/commands.h"

namespace troupe {
namespace {

void add_unseen(const std::vector<Diagnostic>& found, std::vector<Diagnostic>& all) {
  for (const Diagnostic& each : found) {
    if (std::ranges::count(all, each.render(), &Diagnostic::render) == 0) all.push_back(each);
  }
}

/// A translation is compiled only when it is played, so each is tried in turn.
Loaded in_every_language(const ScenarioOptions& options) {
  Loaded loaded = find_scenario(options);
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
    Diagnostics one;
    one.error({&file, line}, fault.message(),
              "until it is mended, such scenes get the default shot");
    add_unseen(one.sorted(), loaded.errors);
  }
}

}  // namespace

void check_command(const ScenarioOptions& options) {
  Loaded loaded = in_every_language(options);
  if (loaded.scenario) try_scripts(loaded, origin_of(options.name).folder);
  for (const Diagnostic& warning : loaded.warnings) std::cout << warning.render();
  if (loaded.errors.empty()) {
    std::cout << options.name << ": no errors\n";
    return;
  }
  std::cout << loaded.report() << std::flush;
  const std::size_t count = loaded.errors.size();
  throw CommandFailed(
      CommandFailed::failed_job,
      fmt::format("{} error{}{}\n", count, count == 1 ? "" : "s",
                  count >= Diagnostics::max_errors ? ", and no more are shown" : ""));
}

}  // namespace troupe
