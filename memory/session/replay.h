// Plays a community's journal again.
#pragma once

#include "memory/store/archive.h"

namespace troupe {

/// Throws `DamagedRecord` if the text does not compile.
using Compile = std::function<std::shared_ptr<const Scenario>(const records::Sources&)>;

/// From the first edition and the seed, through every input and patch. Within one version of the
/// model, the result is the community as it is stored. `look` is called after each input.
Community replay(const Archive& archive, const Compile& compile,
                 const std::function<void(const Community&)>& look = {});

}  // namespace troupe
