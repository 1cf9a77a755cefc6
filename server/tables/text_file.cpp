#include "server/tables/text_file.h"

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

}  // namespace troupe
