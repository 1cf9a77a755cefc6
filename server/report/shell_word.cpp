#include "server/report/shell_word.h"

#include <algorithm>
#include <cctype>
#include <string_view>

#include <boost/algorithm/string/replace.hpp>

namespace troupe {

std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view("_-./=,:").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return text;
  return "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

}  // namespace troupe
