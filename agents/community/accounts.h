// Puts a memory into the words of whoever has it.
#pragma once

#include "agents/community/community.h"
#include "agents/mind/outlook.h"

namespace troupe {

/// What an account's words see, after the frame of the act that it tells of.
inline constexpr std::array<std::pair<std::string_view, Type>, 5> account_variables{
    {{"place", Type::name},
     {"feeling", Type::name},
     {"source", Type::name},
     {"failed", Type::truth},
     {"age", Type::number}}};

/// Where the story has no words that fit, it is only the actor, the action and its arguments.
Line account_of(const Episode& episode, const Scenario& scenario, const Outlook& owner,
                Writer& writer);

/// As she would tell it now. This uses up no wording.
std::string account_of(const Episode& episode, const Community& community);

}  // namespace troupe
