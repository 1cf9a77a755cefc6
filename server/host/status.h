// How a call to the host turns out, in terms that any transport can carry.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>

namespace troupe {

/// The numbers are those of `google.rpc.Code`.
enum class Code : std::uint8_t {
  ok = 0,
  invalid_argument = 3,
  not_found = 5,
  already_exists = 6,
  permission_denied = 7,
  resource_exhausted = 8,
  failed_precondition = 9,
  internal = 13,
  unavailable = 14,
  data_loss = 15,
  unauthenticated = 16,
};

/// Such as "NOT_FOUND".
std::string_view name_of(Code code);

struct Status {
  Code code = Code::ok;
  std::string message;
  std::size_t hint_size = 0;  ///< So much of the end of the message gives names of the story away.

  [[nodiscard]] bool ok() const { return code == Code::ok; }
};

/// Called once, on any thread.
using Done = std::function<void(Status)>;

/// Ends a call. The message starts with the request's field that is at fault.
class Failure : public std::runtime_error {
 public:
  Failure(Code why, const std::string& field, const std::string& problem,
          const std::string& hint = "")
      : std::runtime_error(field + ": " + problem + hint), code(why), hint_size(hint.size()) {}

  Code code;
  std::size_t hint_size;
};

/// The status for the exception that is being handled.
Status status_of_current_exception();

}  // namespace troupe
