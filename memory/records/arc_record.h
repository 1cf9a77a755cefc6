// Where a community stands in one arc, as it is stored.
#pragma once

#include "memory/records/codec.h"

namespace troupe {

records::Core::Arc encode_progress(const Codec& codec, const Arc& arc, const ArcProgress& progress);

/// `progress` is as the community was founded with.
void restore_progress(const Codec& codec, const Arc& arc, const records::Core::Arc& record,
                      ArcProgress& progress);

}  // namespace troupe
