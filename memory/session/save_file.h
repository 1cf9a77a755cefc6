// The bytes of a save: a gzip stream of `records::SaveEntry`.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "troupe/records/records.pb.h"

namespace troupe {

/// The message says what is wrong, as in "it has been cut short".
class BadSave : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class SaveTooLarge : public BadSave {
 public:
  using BadSave::BadSave;
};

using TakeEntry = std::function<void(records::SaveEntry&)>;

/// `fill` hands over the entries between the head and the end.
std::string pack_save(const v1::Community& summary,
                      const std::function<void(const TakeEntry&)>& fill, std::size_t most_bytes);

/// Hands over the entries from the head on, and stops as soon as they would fill `most_memory`.
void unpack_save(std::string_view save, std::size_t most_memory, const TakeEntry& take);

}  // namespace troupe
