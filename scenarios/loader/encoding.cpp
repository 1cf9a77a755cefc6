#include "scenarios/loader/encoding.h"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace troupe {

std::optional<std::string> decode_text(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark = 0;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is given the size.
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  icu::UnicodeString text(bytes.data() + mark, size - mark, marked != nullptr ? marked : "UTF-8");
  if (text.indexOf(u'\uFFFD') >= 0 || text.indexOf(u'\0') >= 0) return std::nullopt;
  std::string utf8;
  return text.findAndReplace(u"\r\n", u"\n").toUTF8String(utf8);
}

/// YAML reads JSON's strings, but has three more line breaks.
std::string yaml_string(const std::string& text) {
  std::string quoted = nlohmann::json(text).dump();
  for (const auto& [line_break, escape] :
       {std::pair{"\u0085", "\\N"}, {"\u2028", "\\L"}, {"\u2029", "\\P"}}) {
    boost::replace_all(quoted, line_break, escape);
  }
  return quoted;
}

std::string_view cut_to(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  std::size_t end = most_bytes;
  while (end > 0 && !starts_character(text[end])) --end;
  return text.substr(0, end);
}

}  // namespace troupe
