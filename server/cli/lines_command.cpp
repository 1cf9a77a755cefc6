// `troupe lines export` and `troupe lines import`.
#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "server/cli/commands.h"
#include "server/cli/lookups.h"
#include "server/files/string_sheet.h"
#include "server/files/text_file.h"

namespace troupe {
namespace {

constexpr std::size_t largest_sheet = std::size_t{16} << 20U;

/// An earlier file stays until the new one is whole.
void deliver(const std::string& text, const std::string& path) {
  if (path.empty()) {
    std::cout << text;
    return;
  }
  replace_file(path, [&](std::ostream& out) { out << text; });
}

}  // namespace

void export_lines_command(const LinesOptions& options) {
  Loaded loaded = open_scenario(options.scenario);
  if (std::ranges::count(loaded.languages, options.language) > 0) {
    ScenarioOptions translated = options.scenario;
    translated.settings.push_back("language=" + options.language);
    loaded = open_scenario(translated);
  } else if (!options.language.empty()) {
    std::cerr << fmt::format("the story has no translation into {} yet\n", options.language);
  }
  deliver(string_sheet(loaded.strings), options.out);
}

void import_lines_command(const LinesOptions& options) {
  const Loaded loaded = open_scenario(options.scenario);
  if (options.language == loaded.languages[0]) {
    throw CommandFailed(
        CommandFailed::wrong_call,
        fmt::format("error: --language: the story is written in {}\n", options.language));
  }
  const ImportedSheet sheet =
      import_sheet(loaded, options.language, read_bytes(options.sheet, largest_sheet));
  std::string report;
  for (const std::string& mistake : sheet.mistakes)
    report += fmt::format("{}: error: {}\n", options.sheet, mistake);
  if (!report.empty()) throw CommandFailed(CommandFailed::failed_job, report);
  deliver(sheet.yaml, options.out);
  std::cerr << fmt::format("{} translation{}, for a story of {} lines\n", sheet.translated,
                           sheet.translated == 1 ? "" : "s", loaded.strings.size());
}

}  // namespace troupe
