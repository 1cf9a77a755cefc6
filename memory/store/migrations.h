// The tables, as the steps that lead to them.
#pragma once

#include <span>

namespace troupe {

/// A file's `user_version` is the number of these that it has had. Never edit one: add another.
std::span<const char* const> migrations();

}  // namespace troupe
