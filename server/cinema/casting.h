// Who is in a scene, in which part, and with what on her face.
#pragma once

#include "server/cinema/happening.h"

namespace troupe::cinema {

inline constexpr std::size_t most_figures = 12;

/// Sets the figures, all but their positions, and the speaker and the listener. The figures come
/// in the order speaker, listener, and then the rest by how much they are stirred.
void cast_scene(v1::Scene& scene, const Happening& happening, const v1::Scene& previous,
                const Production& production);

/// Null if she is not in it.
const v1::Figure* figure_in(const v1::Scene& scene, const std::string& role);

}  // namespace troupe::cinema
