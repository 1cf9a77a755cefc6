// Spoils records field by field, as a fuzzer's bytes say. Blind changes to a save's own bytes
// would seldom get past its checksum.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <google/protobuf/message.h>

namespace troupe::fuzz {

class Spoiler {
 public:
  explicit Spoiler(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] bool is_spent() const { return bytes_.empty(); }
  std::size_t pick(std::size_t choices);

  /// Changes, repeats or removes one field at any depth. A name becomes one of `names`.
  void spoil(google::protobuf::Message& record, const std::vector<std::string>& names);

 private:
  std::string_view bytes_;
};

}  // namespace troupe::fuzz
