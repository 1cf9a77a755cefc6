// A character tells what has happened to her since she was last asked.
#pragma once

#include "agents/community/community.h"
#include "agents/language/line.h"

namespace troupe {

/// What the words of each part of a recap see.
namespace recap_variables {

inline constexpr std::array<std::pair<std::string_view, Type>, 2> frame{
    {{"span", Type::number}, {"items", Type::number}}};
inline constexpr std::array<std::pair<std::string_view, Type>, 9> event{
    {{"first", Type::truth},
     {"time_then", Type::number},
     {"gap", Type::number},
     {"place", Type::name},
     {"moved", Type::truth},
     {"times", Type::number},
     {"again", Type::truth},
     {"source", Type::name},
     {"failed", Type::truth}}};
inline constexpr std::array<std::pair<std::string_view, Type>, 3> feeling{
    {{"feeling", Type::name}, {"level", Type::number}, {"before", Type::number}}};
inline constexpr std::array<std::pair<std::string_view, Type>, 4> state{{{"level", Type::number},
                                                                         {"before", Type::number},
                                                                         {"gap", Type::number},
                                                                         {"told", Type::truth}}};

}  // namespace recap_variables

struct Sentence {
  enum class Sort : std::uint8_t { opening, saw, did, meant, felt, state, closing };

  Sort sort{};
  Line line;
  std::vector<std::uint64_t> memories;  ///< The one that it tells of, and any that it compares.
  Symbol subject;                       ///< The purpose, the feeling or the inner state.
};

/// Words her latest debriefing. `candidates` are the weightiest of the memories that it covers.
std::vector<Sentence> tell_recap(const Community& community, Symbol role,
                                 std::vector<Episode> candidates);

}  // namespace troupe
