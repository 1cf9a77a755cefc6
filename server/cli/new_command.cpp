// `troupe new` and `troupe schema`.
#include <iostream>

#include <fmt/core.h>

#include "server/cli/workbench.h"
#include "server/files/text_file.h"
#include "server/report/shell_word.h"

namespace troupe {

/// The files of a new story. It is defined in a source file that the build generates.
std::span<const ShippedFile> shipped_starter();

void new_command(const std::string& folder) {
  std::map<std::filesystem::path, std::string> files;
  for (const auto& [name, bytes] : shipped_starter())
    files[std::filesystem::path(folder) / name] = bytes;
  for (const char* kind : {"story", "tests"})
    files[std::filesystem::path(folder) / fmt::format("{}.schema.json", kind)] =
        shipped_schema(kind);
  for (const auto& [path, bytes] : files) {
    if (std::filesystem::exists(std::filesystem::symlink_status(path)))
      throw std::runtime_error(path.string() + " exists already");
  }
  std::filesystem::create_directories(folder);
  for (const auto& file : files)
    replace_file(file.first, [&](std::ostream& out) { out << file.second; });
  std::cout << fmt::format(
      "The story is in {0}. Try:\n\n  troupe run {1}\n  troupe why {1} --turn 3\n  troupe test "
      "{1}\n  troupe play {1}\n",
      (std::filesystem::path(folder) / main_file_name).string(), shell_word(folder));
}

void schema_command(const std::string& kind) { std::cout << shipped_schema(kind); }

}  // namespace troupe
