// Reads the files that people hand to a command, and writes those that it hands back.
#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <string>

namespace troupe {

/// Throws if it cannot be read, or is larger.
std::string read_bytes(const std::string& path, std::size_t most_bytes);

/// A small file, decoded. Throws if it is not text.
std::string read_text_file(const std::string& path);

/// Has `write` fill a draft, which then takes the file's place. Throws if it cannot be written.
void replace_file(const std::string& path, const std::function<void(std::ostream&)>& write);

/// Makes a folder with all of these files in it, or else throws and leaves none of them. One that
/// is there already must be empty.
void create_folder_of(const std::string& folder, const std::map<std::string, std::string>& files);

}  // namespace troupe
