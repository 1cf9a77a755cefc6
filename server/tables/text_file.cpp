#include "server/tables/text_file.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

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

std::optional<std::string> decode_text(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  icu::UnicodeString text(bytes.data() + mark, size - mark, marked != nullptr ? marked : "UTF-8");
  if (text.indexOf(u'\uFFFD') >= 0 || text.indexOf(u'\0') >= 0) return std::nullopt;
  std::string utf8;
  return text.findAndReplace(u"\r\n", u"\n").toUTF8String(utf8);
}

std::string read_text_file(const std::string& path) {
  constexpr std::size_t most_bytes = std::size_t{1} << 20U;
  if (auto text = decode_text(read_bytes(path, most_bytes))) return std::move(*text);
  throw std::runtime_error(path + " is not text in UTF-8");
}

}  // namespace troupe
