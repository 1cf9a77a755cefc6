// What the fuzzers do with their bytes. Each crashes or throws only if it has found a fault,
// and returns whether the bytes were good enough to be played.
#pragma once

#include <string_view>

namespace troupe::fuzz {

/// Each parses the text and, if that goes well, has it compiled and played in a small story.
bool expression(std::string_view bytes);
bool line_template(std::string_view bytes);

/// Lines as a player types them, and as orders for a stand-in.
bool typed_text(std::string_view bytes);

/// The bytes are a save or, more often, say how to spoil a good one.
bool save(std::string_view bytes);

}  // namespace troupe::fuzz
