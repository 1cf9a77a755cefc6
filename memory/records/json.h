// Messages as text, for whoever does not read Protobuf's binary form.
#pragma once

#include <string>

#include <google/protobuf/message.h>

namespace troupe {

/// On one line, in Protobuf's JSON.
std::string json_of(const google::protobuf::Message& message);

}  // namespace troupe
