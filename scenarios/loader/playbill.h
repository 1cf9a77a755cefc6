// What one needs to know of a story in order to choose it.
#pragma once

#include <string>
#include <vector>

#include "scenarios/loader/sources.h"

namespace troupe {

struct Playbill {
  std::string title;
  std::string blurb;
  std::string player_role;
  std::vector<std::string> roles;
  std::vector<std::string> languages;
};

/// It compiles nothing, and so reports no mistake.
Playbill read_playbill(const Origin& origin);

}  // namespace troupe
