// Writes requests briefly, in Protobuf's text format.
#pragma once

#include <stdexcept>
#include <string>

#include <google/protobuf/text_format.h>

namespace troupe::test {

template <typename Message>
Message message(const std::string& text) {
  Message result;
  if (!google::protobuf::TextFormat::ParseFromString(text, &result)) {
    throw std::runtime_error("cannot parse " + text);
  }
  return result;
}

}  // namespace troupe::test
