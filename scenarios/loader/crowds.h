// A crowd: a few people and their places, repeated under other names up to a population.
#pragma once

#include <cstddef>
#include <vector>

#include "scenarios/loader/reader.h"

namespace troupe {

inline constexpr std::uint32_t max_population = 50'000;
inline constexpr std::size_t max_crowd_mebibytes = 512;

/// A document for each copy, of which the first has the names that were written. Their bytes are
/// taken out of `room`.
std::vector<Node> copies_of_crowd(Reader& reader, const Node& name, const Node& crowd,
                                  const Node& population, std::size_t& room);

}  // namespace troupe
