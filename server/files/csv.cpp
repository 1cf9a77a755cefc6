#include "server/files/csv.h"

#include <iomanip>
#include <sstream>
#include <stdexcept>

#include <csv.h>
#include <fmt/core.h>

#include "scenarios/loader/encoding.h"

namespace troupe {
namespace {

/// Quotes before the sign count too, so that a text which starts with one can be told apart.
bool looks_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  return first != std::string_view::npos && text.find_first_of("=+-@\t\r") == first;
}

void add_cell(void* bytes, std::size_t size, void* rows) {
  std::string text = size > 0 ? std::string(static_cast<const char*>(bytes), size) : "";
  if (text.starts_with('\'') && looks_like_formula(text)) text.erase(0, 1);
  static_cast<std::vector<CsvRow>*>(rows)->back().push_back(std::move(text));
}

void end_row(int /*terminator*/, void* rows) {
  static_cast<std::vector<CsvRow>*>(rows)->emplace_back();
}

}  // namespace

std::string csv_cell(std::string text) {
  if (looks_like_formula(text)) text.insert(0, "'");
  const bool is_padded = text.starts_with(' ') || text.ends_with(' ');
  if (!is_padded && text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::ostringstream quoted;
  quoted << std::quoted(text, '"', '"');
  return quoted.str();
}

std::vector<CsvRow> read_csv(std::string_view bytes) {
  const std::optional<std::string> decoded = decode_text(bytes);
  if (!decoded) throw std::runtime_error("it is not UTF-8; save it as \"CSV UTF-8\"");
  const std::string& text = *decoded;
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
  if (const std::size_t first = text.find_first_of(",;\t"); first != std::string::npos) {
    csv_set_delim(&parser, static_cast<unsigned char>(text[first]));
  }
  std::vector<CsvRow> rows(1);
  const bool whole =
      csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &rows) == text.size() &&
      csv_fini(&parser, add_cell, end_row, &rows) == 0;
  csv_free(&parser);
  if (!whole)
    throw std::runtime_error(fmt::format("row {} has a quotation mark out of place", rows.size()));
  rows.pop_back();
  return rows;
}

}  // namespace troupe
