// Writes the long lists of a snapshot straight to bytes, without building a message for each item.
// The bytes are those that Protobuf would write for what `Codec` encodes.
#pragma once

#include "memory/records/codec.h"

namespace troupe {

// Each appends to a serialized message the elements of its repeated field with this number.

void append_facts(const Codec& codec, const FactTable& facts, int field, std::string& bytes);
void append_beliefs(const Codec& codec, const FactTable& beliefs, int field, std::string& bytes);
void append_episodes(const Codec& codec, std::span<const Episode> episodes, int field,
                     std::string& bytes);

}  // namespace troupe
