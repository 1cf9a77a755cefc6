#include "scenarios/loader/sources.h"

#include <algorithm>
#include <fstream>

namespace troupe {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> shipped_file(const std::string& path) {
  const auto files = shipped_files();
  const auto file = std::ranges::find(files, path, &ShippedFile::path);
  if (file == files.end()) return std::nullopt;
  return std::string(file->bytes);
}

/// Reads one byte past the limit at most, which is enough for the file to be refused.
std::optional<std::string> read_file(const fs::path& path) {
  std::error_code unreadable;
  if (!fs::is_regular_file(path, unreadable)) return std::nullopt;
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return std::nullopt;
  std::string bytes(max_file_bytes + 1, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return bytes.substr(0, static_cast<std::size_t>(stream.gcount()));
}

}  // namespace

Origin origin_on_disk(const fs::path& path) {
  const fs::path main_file = fs::is_directory(path) ? path / main_file_name : path;
  return {main_file.parent_path().string(), main_file.filename().string(),
          [folder = main_file.parent_path()](const std::string& name) {
            return read_file(folder / name);
          }};
}

Origin origin_in_memory(std::map<std::string, std::string> files, std::string main_file) {
  return {"", std::move(main_file),
          [files = std::move(files)](const std::string& name) -> std::optional<std::string> {
            const auto file = files.find(name);
            if (file == files.end()) return std::nullopt;
            return file->second;
          }};
}

std::optional<Origin> shipped_story(std::string_view name) {
  if (std::ranges::count(shipped_story_names(), name) == 0) return std::nullopt;
  return Origin{.folder = "scenarios/" + std::string(name),
                .read = [folder = std::string(name)](const std::string& file) {
                  return shipped_file(folder + "/" + file);
                }};
}

std::vector<std::string> shipped_story_names() {
  std::vector<std::string> names;
  for (const ShippedFile& file : shipped_files()) {
    const fs::path path(file.path);
    if (path.filename() == main_file_name) names.push_back(path.parent_path().string());
  }
  return names;
}

std::optional<std::string> shipped_pack(std::string_view name) {
  return shipped_file("packs/" + std::string(name) + ".yaml");
}

std::string shipped_schema(std::string_view kind) {
  return shipped_file("loader/" + std::string(kind) + ".schema.json").value();
}

std::vector<std::string> shipped_pack_names() {
  std::vector<std::string> names;
  for (const ShippedFile& file : shipped_files()) {
    const fs::path path(file.path);
    if (path.parent_path() == "packs") names.push_back(path.stem().string());
  }
  return names;
}

}  // namespace troupe
