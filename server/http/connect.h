// The API in the terms of HTTP: the Connect protocol's paths and errors, and server-sent events.
#pragma once

#include "server/gate/gate.h"
#include "server/http/exchange.h"

namespace troupe::http {

/// The method that `/PACKAGE.SERVICE/METHOD` names, or null.
const google::protobuf::MethodDescriptor* method_at(const std::string& path);

/// The refusal, if the request's method and headers cannot make that call.
std::optional<Response> misuse_of(const google::protobuf::MethodDescriptor& method,
                                  const Request& request);

/// It is good for as long as the request is.
Knock knock_of(const google::protobuf::MethodDescriptor& method, const Request& request);

/// Whether the request is in Protobuf's binary form, and so wants its response in that.
bool is_binary(const Request& request);

Response response_with(const google::protobuf::Message& message, bool in_binary);

/// With no `http_status`, it is the one that goes with the code.
Response refusal(const Status& status, unsigned http_status = 0);
Response wrong_method(const std::string& allowed);

// The parts of a stream.
inline constexpr std::string_view stream_type = "text/event-stream";
inline constexpr std::string_view heartbeat = ":\n\n";
std::string stream_message(const v1::WatchEventsResponse& events);
std::string stream_end(const Status& status);

}  // namespace troupe::http
