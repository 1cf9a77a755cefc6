// All that the scripts are told of a scene.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "server/cinema/delivery.h"

namespace troupe::cinema {

/// `scene` has been cast and blocked, and has its history.
nlohmann::json brief_for(const v1::Scene& scene, const Happening& happening,
                         const Delivery& delivery, const v1::FilmSceneRequest& request,
                         const Scenario& scenario);

}  // namespace troupe::cinema
