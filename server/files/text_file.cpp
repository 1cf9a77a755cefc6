#include "server/files/text_file.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "scenarios/loader/encoding.h"

namespace troupe {

std::string read_bytes(const std::string& path, std::size_t most_bytes) {
  std::ifstream file(path, std::ios::binary);
  if (!file || std::filesystem::is_directory(path))
    throw std::system_error(file ? EISDIR : errno, std::generic_category(), "cannot read " + path);
  std::string bytes;
  for (std::array<char, BUFSIZ> block{}; file.read(block.data(), block.size()).gcount() > 0;) {
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > most_bytes)
      throw std::runtime_error(fmt::format("{} is over {} bytes", path, most_bytes));
  }
  return bytes;
}

std::string read_text_file(const std::string& path) {
  constexpr std::size_t most_bytes = std::size_t{1} << 20U;
  if (auto text = decode_text(read_bytes(path, most_bytes))) return std::move(*text);
  throw std::runtime_error(path + " is not text in UTF-8");
}

void replace_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  // A device or a pipe is written to, and not replaced.
  const bool is_special =
      std::filesystem::is_other(std::filesystem::status(path)) || std::filesystem::is_symlink(path);
  const std::string draft = is_special ? path : path + ".partial";
  std::ofstream file(draft, std::ios::binary);
  if (file) write(file);
  file.close();
  if (!file) throw std::system_error(errno, std::generic_category(), "cannot write " + path);
  if (!is_special) std::filesystem::rename(draft, path);
}

void create_folder_of(const std::string& folder, const std::map<std::string, std::string>& files) {
  namespace fs = std::filesystem;
  const bool was_there = fs::exists(fs::symlink_status(folder));
  if (was_there && (!fs::is_directory(folder) || !fs::is_empty(folder)))
    throw std::runtime_error(folder + " exists already, and is not an empty folder");
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw std::system_error(error, "cannot make the folder " + folder);
  try {
    for (const auto& file : files)
      replace_file(fs::path(folder) / file.first, [&](std::ostream& out) { out << file.second; });
  } catch (const std::exception&) {
    for (const auto& [name, bytes] : files) {
      for (const char* ending : {"", ".partial"})
        fs::remove(fs::path(folder) / (name + ending), error);
    }
    if (!was_there) fs::remove(folder, error);
    throw;
  }
}

}  // namespace troupe
