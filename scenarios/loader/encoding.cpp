#include "scenarios/loader/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace troupe {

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

}  // namespace troupe
