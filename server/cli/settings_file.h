// Reads a server's configuration file: YAML, with a key for each flag.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace troupe {

/// Gets a setting's position among the names, and its values. It throws if they will not do.
using TakeSetting = std::function<void(std::size_t, const std::vector<std::string>&)>;

/// Throws a `CommandFailed` with every mistake and its line. It never quotes the file, in case
/// somebody has put a token there.
void read_settings_file(const std::string& path, std::span<const std::string> names,
                        const TakeSetting& take);

}  // namespace troupe
