// Writes requests briefly, in Protobuf's text format.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <google/protobuf/text_format.h>

namespace troupe::test {

inline const std::string admin_token = "the-admin-token-of-these-tests";

template <typename Message>
Message message(const std::string& text) {
  Message result;
  if (!google::protobuf::TextFormat::ParseFromString(text, &result)) {
    throw std::runtime_error("cannot parse " + text);
  }
  return result;
}

/// Any bytes, as the value of a field.
inline std::string literal(const std::string& bytes) {
  std::string text = "'";
  for (const char byte : bytes) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '\'' && byte != '\\';
    text +=
        is_plain ? std::string(1, byte) : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return text + "' ";
}

/// For the name of a shipped story, or for YAML.
inline std::string scenario_field(const std::string& story) {
  return story.find(':') == std::string::npos
             ? "scenario { story: " + literal(story) + "} "
             : "scenario { files { path: 'story.yaml' content: " + literal(story) + "} } ";
}

template <typename Messages>
std::vector<std::string> texts_of(const Messages& messages) {
  std::vector<std::string> texts;
  texts.reserve(static_cast<std::size_t>(messages.size()));
  for (const auto& each : messages) texts.push_back(each.ShortDebugString());
  return texts;
}

}  // namespace troupe::test
