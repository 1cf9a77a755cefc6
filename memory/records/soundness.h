// Checks records that come from outside, where the store's own are trusted.
#pragma once

#include <google/protobuf/message.h>

#include "agents/community/community.h"

namespace troupe {

/// Throws `DamagedRecord` if any field at any depth has a value that no story could give it.
void check_values(const google::protobuf::Message& record);

/// Throws `DamagedRecord` unless its agents, places and wake-ups agree with each other.
void check_coherence(const Community& community);

}  // namespace troupe
