// One agent's part of a snapshot. An unused faculty leaves no bytes in it, and so in no hash.
#pragma once

#include "memory/records/codec.h"

namespace troupe {

/// The bytes of a `records::Agent`.
std::string encode_agent(const Codec& codec, const Agent& agent);
Agent decode_agent(const Codec& codec, const records::Agent& record, Symbol name);

}  // namespace troupe
