#include "server/host/status.h"

#include <array>

#include <spdlog/spdlog.h>

#include "memory/records/codec.h"
#include "memory/store/store.h"

namespace troupe {

std::string_view name_of(Code code) {
  constexpr std::array names{"OK",
                             "CANCELLED",
                             "UNKNOWN",
                             "INVALID_ARGUMENT",
                             "DEADLINE_EXCEEDED",
                             "NOT_FOUND",
                             "ALREADY_EXISTS",
                             "PERMISSION_DENIED",
                             "RESOURCE_EXHAUSTED",
                             "FAILED_PRECONDITION",
                             "ABORTED",
                             "OUT_OF_RANGE",
                             "UNIMPLEMENTED",
                             "INTERNAL",
                             "UNAVAILABLE",
                             "DATA_LOSS",
                             "UNAUTHENTICATED"};
  return names[static_cast<std::size_t>(code)];
}

Status status_of_current_exception() {
  try {
    throw;
  } catch (const Failure& failure) {
    return {failure.code, failure.what(), failure.hint_size};
  } catch (const DamagedRecord& damage) {
    spdlog::error("a stored record is damaged: {}", damage.what());
    return {Code::data_loss, std::string("a stored record is damaged: ") + damage.what()};
  } catch (const std::exception& fault) {
    spdlog::error("a call failed: {}", fault.what());
    switch (file_trouble_in(fault)) {
      case FileTrouble::passing:
        return {Code::unavailable, std::string("the database cannot be read: ") + fault.what()};
      case FileTrouble::damage:
        return {Code::data_loss, std::string("the database is damaged: ") + fault.what()};
      default:
        return {Code::internal, fault.what()};
    }
  }
}

}  // namespace troupe
