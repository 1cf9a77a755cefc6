#include "server/telemetry/logs.h"

#include <nlohmann/json.hpp>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace troupe {
namespace {

/// The message as a JSON string, so that nothing in it can start a line or drive a terminal.
class EscapedMessage final : public spdlog::custom_flag_formatter {
 public:
  explicit EscapedMessage(bool as_json) : as_json_(as_json) {}

  void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/,
              spdlog::memory_buf_t& line) override {
    const std::string json = nlohmann::json(std::string(entry.payload.begin(), entry.payload.end()))
                                 .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    for (std::size_t index = 0; index < json.size(); ++index) {
      const bool is_outer_quote = index == 0 || index + 1 == json.size();
      const bool escapes_quote =
          json[index] == '\\' && json[index + 1] == '"' && index + 2 < json.size();
      if (as_json_ || !(is_outer_quote || escapes_quote)) line.push_back(json[index]);
    }
  }

  [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<EscapedMessage>(as_json_);
  }

 private:
  bool as_json_;
};

}  // namespace

void start_logging(const LogOptions& options) {
  const bool as_json = options.format == "json";
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<EscapedMessage>('*', as_json)
      .set_pattern(as_json ? R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l","message":%*})"
                           : "%Y-%m-%dT%T.%eZ %l: %*");
  spdlog::set_default_logger(spdlog::stderr_logger_mt("troupe"));
  spdlog::set_formatter(std::move(formatter));
  spdlog::set_level(spdlog::level::from_str(options.level));
}

}  // namespace troupe
