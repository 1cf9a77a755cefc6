// A story's text as a store keeps it.
#pragma once

#include "scenarios/loader/sources.h"
#include "troupe/records/records.pb.h"

namespace troupe {

records::Sources encode_sources(const Sources& sources);
Sources decode_sources(const records::Sources& record);

}  // namespace troupe
