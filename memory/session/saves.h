// Takes one community out of a store as a save, and makes a new one from a save.
#pragma once

#include "memory/session/recording.h"
#include "memory/session/save_file.h"
#include "memory/store/store.h"

namespace troupe {

inline constexpr double slowest_pace = 0.01;
inline constexpr double fastest_pace = 10'000;

/// Throws `SaveTooLarge` if it would be over `most_bytes`.
std::string export_save(const Archive& archive, std::size_t most_bytes);

/// Nothing in the save is trusted. Throws `BadSave`.
Imported import_save(std::string_view save, const std::string& id, std::size_t most_memory,
                     const Compile& compile);

}  // namespace troupe
