// `troupe import fatima`.

#include <filesystem>
#include <iostream>

#include <fmt/core.h>

#include "scenarios/fatima/converter.h"
#include "scenarios/fatima/source_reader.h"
#include "server/cli/commands.h"
#include "server/files/text_file.h"
#include "server/report/shell_word.h"

namespace troupe {

void import_fatima_command(const FatimaOptions& options) {
  constexpr std::size_t most_bytes = bytes_in(8);
  const fatima::InputFile scenario{options.scenario, read_bytes(options.scenario, most_bytes)};
  const fatima::InputFile storage{options.storage, read_bytes(options.storage, most_bytes)};
  auto [files, notes] = fatima::convert(fatima::read_source(scenario, storage));
  const std::string listed = fatima::list_notes(notes);
  if (!notes.empty()) files["notes.txt"] = listed;
  create_folder_of(options.out, files);
  std::cout << (notes.empty() ? "Everything is converted.\n" : listed)
            << fmt::format(
                   "\nThe story is in {0}. Try:\n\n  troupe run {1} --turns 20\n  troupe play {1} "
                   "--as NAME\n",
                   options.out, shell_word(options.out));
}

}  // namespace troupe
