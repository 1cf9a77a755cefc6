#include "memory/records/json.h"

#include <stdexcept>

#include <google/protobuf/util/json_util.h>

namespace troupe {

std::string json_of(const google::protobuf::Message& message) {
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(message, &json);
  if (!status.ok()) throw std::runtime_error("a message has no JSON form: " + status.ToString());
  return json;
}

}  // namespace troupe
