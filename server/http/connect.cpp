#include "server/http/connect.h"

#include <charconv>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>
#include <google/protobuf/util/json_util.h>
#include <nlohmann/json.hpp>

#include "memory/records/json.h"
#include "server/gate/routes.h"

namespace troupe::http {
namespace {

using google::protobuf::Message;
using google::protobuf::MethodDescriptor;

constexpr int deepest_json = 32;
constexpr std::size_t longest_complaint = 300;
constexpr std::string_view json_type = "application/json";
constexpr std::string_view binary_type = "application/proto";

unsigned http_status_of(Code code) {
  static const std::map<Code, unsigned> statuses{
      {Code::invalid_argument, 400},   {Code::failed_precondition, 400},
      {Code::unauthenticated, 401},    {Code::permission_denied, 403},
      {Code::not_found, 404},          {Code::already_exists, 409},
      {Code::resource_exhausted, 429}, {Code::internal, 500},
      {Code::data_loss, 500},          {Code::unavailable, 503}};
  return statuses.at(code);
}

std::string content_type_of(const Request& request) {
  const std::string_view header = request.header("content-type");
  return boost::to_lower_copy(boost::trim_copy(std::string(header.substr(0, header.find(';')))));
}

std::string text_of(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

nlohmann::json error_object(const Status& status) {
  return {{"code", boost::to_lower_copy(std::string(name_of(status.code)))},
          {"message", status.message}};
}

[[noreturn]] void refuse_json(const std::string& complaint) {
  throw Failure(Code::invalid_argument, "request", complaint.substr(0, longest_complaint));
}

/// Protobuf's own parser takes what is not JSON, and is slow on deep nests.
void check_json(std::string_view text) {
  const auto keep_nothing = [](int depth, nlohmann::json::parse_event_t /*event*/,
                               const nlohmann::json& /*value*/) {
    if (depth > deepest_json) refuse_json(fmt::format("it is nested over {} deep", deepest_json));
    return false;
  };
  try {
    std::ignore = nlohmann::json::parse(text, keep_nothing);
  } catch (const nlohmann::json::exception& mistake) {
    const std::string what = mistake.what();
    refuse_json("it is not JSON: " + what.substr(what.find(' ') + 1));
  }
}

void parse_json(std::string_view text, Message& message) {
  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark))
    text.remove_prefix(mark.size());
  if (text.empty()) return;
  check_json(text);
  const auto status =
      google::protobuf::util::JsonStringToMessage({text.data(), text.size()}, &message);
  if (!status.ok())
    refuse_json("it is no " + message.GetTypeName() + ": " + status.message().ToString());
}

/// A browser's `EventSource` repeats its first request when it reconnects, and adds this header.
void resume_from(std::string_view last_event_id, Message& message) {
  auto* watch = google::protobuf::DynamicCastToGenerated<v1::WatchEventsRequest>(&message);
  if (watch == nullptr || last_event_id.empty()) return;
  std::int64_t sequence = 0;
  const auto [end, error] = std::from_chars(last_event_id.begin(), last_event_id.end(), sequence);
  if (error != std::errc() || end != last_event_id.end())
    throw Failure(Code::invalid_argument, "last-event-id", "it is not a sequence number");
  watch->set_after_sequence(sequence);
}

}  // namespace

const MethodDescriptor* method_at(const std::string& path) {
  const auto& service = api_service();
  const std::string prefix = "/" + service.full_name() + "/";
  return path.starts_with(prefix) ? service.FindMethodByName(path.substr(prefix.size())) : nullptr;
}

bool is_binary(const Request& request) { return content_type_of(request) == binary_type; }

/// No form or image of a foreign page can send these types, or ask for that one.
std::optional<Response> misuse_of(const MethodDescriptor& method, const Request& request) {
  constexpr unsigned not_acceptable = 406;
  constexpr unsigned unsupported_media_type = 415;
  if (request.method == "GET" && method.server_streaming()) {
    if (request.header("accept").find(stream_type) != std::string_view::npos) return std::nullopt;
    return refusal({Code::invalid_argument, "accept: it must be text/event-stream"},
                   not_acceptable);
  }
  if (request.method != "POST")
    return wrong_method(method.server_streaming() ? "GET, POST" : "POST");
  if (content_type_of(request) != json_type && !is_binary(request)) {
    return refusal(
        {Code::invalid_argument, "content-type: it must be application/json or application/proto"},
        unsupported_media_type);
  }
  if (const auto coding = request.header("content-encoding");
      coding.empty() || coding == "identity")
    return std::nullopt;
  return refusal({Code::invalid_argument, "content-encoding: a request cannot be compressed"},
                 unsupported_media_type);
}

Knock knock_of(const MethodDescriptor& method, const Request& request) {
  const auto in_query = request.query.find("message");
  const std::string& content =
      request.method == "GET" && in_query != request.query.end() ? in_query->second : request.body;
  const auto parse = [&request, &content](Message& message) {
    if (!is_binary(request)) {
      parse_json(content, message);
    } else if (!message.ParseFromString(content)) {
      return false;
    }
    resume_from(request.header("last-event-id"), message);
    return true;
  };
  return {method, request.header("authorization"), content.size(), parse, !is_binary(request)};
}

Response response_with(const Message& message, bool in_binary) {
  return {.headers = {{"content-type", std::string(in_binary ? binary_type : json_type)}},
          .body = in_binary ? message.SerializeAsString() : json_of(message) + "\n"};
}

Response refusal(const Status& status, unsigned http_status) {
  Response response{http_status != 0 ? http_status : http_status_of(status.code),
                    {{"content-type", std::string(json_type)}},
                    text_of(error_object(status)) + "\n"};
  if (status.code == Code::unauthenticated) response.headers["www-authenticate"] = "Bearer";
  return response;
}

Response wrong_method(const std::string& allowed) {
  constexpr unsigned method_not_allowed = 405;
  Response response =
      refusal({Code::invalid_argument, "method: this path takes " + allowed}, method_not_allowed);
  response.headers["allow"] = allowed;
  return response;
}

std::string stream_message(const v1::WatchEventsResponse& events) {
  return fmt::format("id: {}\ndata: {}\n\n", events.events().rbegin()->sequence(), json_of(events));
}

std::string stream_end(const Status& status) {
  nlohmann::json end = nlohmann::json::object();
  if (!status.ok()) end["error"] = error_object(status);
  return fmt::format("event: end\ndata: {}\n\n", text_of(end));
}

}  // namespace troupe::http
