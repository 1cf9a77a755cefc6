// Lays the shots that the scripts make end to end, and refuses any that no renderer could follow.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "server/cinema/delivery.h"

namespace troupe::cinema {

/// Adds the next shot, as `director.lua` emits it. Throws `std::invalid_argument` with the cause.
void splice(v1::Scene& scene, const nlohmann::json& take);

/// Times the line and its peaks from the start of the scene. Throws likewise unless it is covered.
void lay_sound(v1::Scene& scene, const Delivery& delivery);

}  // namespace troupe::cinema
