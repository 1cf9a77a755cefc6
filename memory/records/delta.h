// The difference between two versions of a record, as a Zstandard frame with a checksum.
#pragma once

#include <string>

namespace troupe {

std::string delta_between(const std::string& before, const std::string& after);

/// Throws `DamagedRecord` unless the delta is sound, and was made from `before`.
std::string after_delta(const std::string& before, const std::string& delta);

}  // namespace troupe
