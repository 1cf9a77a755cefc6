#include "server/http/origins.h"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include "server/host/status.h"

namespace troupe::http {
namespace {

namespace urls = boost::urls;

bool names_loopback(std::string_view authority, const std::string& own_host) {
  const auto parsed = urls::parse_authority(authority);
  if (!parsed || parsed->has_userinfo()) return false;
  constexpr unsigned char loopback_net = 127;
  switch (parsed->host_type()) {
    case urls::host_type::ipv4:
      return parsed->host_ipv4_address().to_bytes().front() == loopback_net;
    case urls::host_type::ipv6:
      return parsed->host_ipv6_address().is_loopback();
    default:
      return boost::iequals(parsed->host(), "localhost") ||
             boost::iequals(parsed->host(), own_host);
  }
}

bool is_our_own(std::string_view origin, std::string_view host) {
  const auto parsed = urls::parse_uri(origin);
  return parsed && boost::iequals(std::string_view(parsed->encoded_authority()), host);
}

}  // namespace

std::optional<std::string> normal_origin(std::string_view text) {
  const auto parsed = urls::parse_absolute_uri(text);
  if (!parsed || parsed->host().empty() || parsed->host().find('*') != std::string::npos ||
      parsed->has_userinfo() || parsed->has_query() || parsed->path().size() > 1)
    return std::nullopt;
  urls::url origin = *parsed;
  origin.normalize();
  if (origin.port() == (origin.scheme() == "https" ? "443" : "80")) origin.remove_port();
  return std::string(origin.encoded_origin());
}

Origins::Origins(const std::vector<std::string>& allowed, const std::string& address,
                 bool needs_no_token)
    : own_host_(address.substr(0, address.rfind(':'))), needs_no_token_(needs_no_token) {
  for (const std::string& origin : allowed) allowed_.insert(normal_origin(origin).value());
}

void Origins::check(const Request& request) const {
  const std::string_view host = request.header("host");
  if (host.empty()) throw Failure(Code::invalid_argument, "host", "the header is missing");
  if (needs_no_token_ && !names_loopback(host, own_host_)) {
    throw Failure(Code::permission_denied, "host",
                  "a server with no admin token answers only to localhost and loopback addresses");
  }
  const std::string_view origin = request.header("origin");
  if (!request.headers.contains("origin") || allowed_.contains(origin) || is_our_own(origin, host))
    return;
  throw Failure(Code::permission_denied, "origin",
                "that page may not call this server; --allow-origin lets one in");
}

Headers Origins::headers_for(const Request& request) const {
  Headers headers{{"vary", "origin"}};
  if (!allowed_.contains(request.header("origin"))) return headers;
  headers["access-control-allow-origin"] = request.header("origin");
  if (request.method != "OPTIONS") return headers;
  headers["access-control-allow-methods"] = "GET, POST";
  headers["access-control-allow-headers"] =
      "authorization, connect-protocol-version, connect-timeout-ms, content-type, last-event-id";
  headers["access-control-max-age"] = "600";
  return headers;
}

}  // namespace troupe::http
