// Kinds of flag that several commands have. Only the files that declare flags include this.
#pragma once

#include <charconv>
#include <cstdint>
#include <limits>

#include <CLI/CLI.hpp>

namespace troupe {

/// CLI11 would wrap a negative number round, and read one with a leading zero as octal.
inline CLI::Validator decimal(std::uint64_t lowest,
                              std::uint64_t highest = std::numeric_limits<std::uint64_t>::max()) {
  const auto normalize = [=](std::string& text) -> std::string {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < lowest ||
        number > highest) {
      return "expected a whole number from " + std::to_string(lowest) + " to " +
             std::to_string(highest);
    }
    text = std::to_string(number);
    return {};
  };
  return {normalize, ""};
}

inline CLI::Validator host_and_port() {
  const auto check = [](const std::string& address) -> std::string {
    constexpr std::uint64_t last_port = 65535;
    const std::size_t colon = address.rfind(':');
    std::string port = address.substr(colon + 1);
    const bool valid =
        colon != std::string::npos && colon > 0 && decimal(0, last_port)(port).empty();
    return valid ? "" : "expected HOST:PORT, such as 127.0.0.1:50051";
  };
  return {check, ""};
}

template <typename Number>
CLI::Option* add_number(CLI::App& command, const char* name, Number& value, const char* help,
                        const CLI::Validator& range = decimal(0)) {
  return command.add_option(name, value, help)->type_name("N")->transform(range);
}

}  // namespace troupe
