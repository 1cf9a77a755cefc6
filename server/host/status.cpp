#include "server/host/status.h"

#include <spdlog/spdlog.h>

#include "memory/records/codec.h"

namespace troupe {

Status status_of_current_exception() {
  try {
    throw;
  } catch (const Failure& failure) {
    return {failure.code, failure.what()};
  } catch (const DamagedRecord& damage) {
    spdlog::error("a stored record is damaged: {}", damage.what());
    return {Code::data_loss, std::string("a stored record is damaged: ") + damage.what()};
  } catch (const std::exception& fault) {
    spdlog::error("a call failed: {}", fault.what());
    return {Code::internal, fault.what()};
  }
}

}  // namespace troupe
