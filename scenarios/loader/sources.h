// The text that a scenario is made from, and where it comes from.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_scenario_bytes = std::size_t{3} << 20U;
inline constexpr std::string_view main_file_name = "story.yaml";

/// Values for settings and constants, as from `--set`.
using Overrides = std::map<std::string, std::string>;

/// All that is needed to compile a scenario again, whatever has since happened to its files.
struct Sources {
  std::string main_file{main_file_name};
  /// By path from the story's folder. A pack is under its bare name in angle brackets.
  std::map<std::string, std::string> files;
  Overrides overrides;

  bool operator==(const Sources&) const = default;
};

/// Where to find a story's files.
struct Origin {
  std::string folder;  ///< What diagnostics put before a file's name.
  std::string main_file{main_file_name};
  /// A file's bytes by its path from the folder, or nothing if it cannot be read.
  std::function<std::optional<std::string>(const std::string&)> read;
};

/// A folder with a `story.yaml`, or a story's main file.
Origin origin_on_disk(const std::filesystem::path& path);

/// These files and nothing on disk.
Origin origin_in_memory(std::map<std::string, std::string> files,
                        std::string main_file = std::string(main_file_name));

/// A story that is built into the program.
std::optional<Origin> shipped_story(std::string_view name);

std::vector<std::string> shipped_story_names();
std::optional<std::string> shipped_pack(std::string_view name);
std::vector<std::string> shipped_pack_names();

/// The JSON Schema for the files of a "story", or for its "tests".
std::string shipped_schema(std::string_view kind);

struct ShippedFile {
  std::string_view path;  ///< From the folder that was built in.
  std::string_view bytes;
};

/// The stories and packs. It is defined in a source file that the build generates.
std::span<const ShippedFile> shipped_files();

}  // namespace troupe
