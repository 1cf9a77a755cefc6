// What is HTTP's own: curl, pages of other origins, and clients that misbehave.
#include <deque>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "tests/end_to_end/support/capped.h"
#include "tests/end_to_end/support/raw_client.h"

namespace troupe::test {
namespace {

using Catch::Contains;
using Catch::StartsWith;

const std::string service_path = "/troupe.v1.TroupeService/";
const std::string admins_header = "Authorization: Bearer " + admin_token + "\r\n";

std::vector<std::string> with_http(std::vector<std::string> options) {
  options.insert(options.end(), {"--http", "127.0.0.1:0"});
  return options;
}

std::string head_for(const std::string& method, const std::string& more) {
  return "POST " + service_path + method +
         " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n" + more + "\r\n";
}

std::string post_of(const std::string& method, const std::string& body,
                    const std::string& more = "Connection: close\r\n") {
  return head_for(method,
                  fmt::format("{}{}Content-Length: {}\r\n", admins_header, more, body.size())) +
         body;
}

/// All that the server says until it hangs up.
std::string answer_to(const ServerProcess& server, const std::string& bytes) {
  const RawClient client(server.http);
  client.send(bytes);
  return client.read();
}

class Curled {
 public:
  explicit Curled(std::vector<std::string> options = {})
      : server(folder / "troupe.db", with_http(std::move(options))) {}

  [[nodiscard]] std::string curl(const std::string& path,
                                 std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(),
                     {"--silent", "--noproxy", "*", "--path-as-is", server.http + path});
    return run_command({.arguments = arguments, .program = "curl"}).out;
  }

  nlohmann::json call(const std::string& method, const nlohmann::json& request) const {
    return nlohmann::json::parse(curl(service_path + method, {"--json", request.dump()}));
  }

  /// The response, with its head, to a call that would create a community.
  [[nodiscard]] std::string create_with(const std::string& header) const {
    return curl(
        service_path + "CreateCommunity",
        {"-i", "-H", header, "--json", R"({"community": {"scenario": {"story": "party"}}})"});
  }

  Folder folder;
  ServerProcess server;
};

TEST_CASE_METHOD(Curled, "curl alone plays a game, and follows it as server-sent events") {
  const std::string it = "communities/a";
  const std::string her = it + "/agents/Karin";
  call("CreateCommunity",
       {{"communityId", "a"}, {"community", {{"seed", 7}, {"scenario", {{"story", "party"}}}}}});
  call("Join", {{"name", her}});
  CHECK(call("Say", {{"name", her}, {"text", "hi you two!"}})["utterance"]["result"] ==
        "RESULT_UNDERSTOOD");
  for (std::string state; state != "STATE_ENDED";) {
    state = call("StepCommunity", {{"name", it}, {"turns", 1000}})["community"]["state"];
    if (state == "STATE_WAITING")
      call("Act",
           {{"name", her}, {"act", call("ListMoves", {{"parent", her}})["moves"][0]["act"]}});
  }
  CHECK(call("GetCommunity", {{"name", "communities/b"}})["code"] == "not_found");

  const std::string watch = service_path + "WatchEvents";
  const std::string whole = curl(watch, {"--json", R"({"parent": "communities/a"})"});
  CHECK_THAT(whole, StartsWith("id: 200\ndata: {\"events\":[{\"sequence\":\"1\"") &&
                        Contains("hi you two!") && Catch::EndsWith("\n\nevent: end\ndata: {}\n\n"));
  CHECK(curl(watch, {"--get", "--data-urlencode", R"(message={"parent": "communities/a"})", "-H",
                     "Accept: text/event-stream", "-H", "Last-Event-ID: 200"}) ==
        whole.substr(whole.find("\n\n") + 2));
}

TEST_CASE_METHOD(Curled, "a request in Protobuf's binary form is answered in it") {
  const auto request =
      message<v1::CreateCommunityRequest>("community {" + scenario_field(chatter) + "}");
  v1::Community made;
  REQUIRE(made.ParseFromString(curl(service_path + "CreateCommunity",
                                    {"-H", "Content-Type: application/proto", "--data-binary",
                                     "@" + folder.write("request", request.SerializeAsString())})));
  CHECK(made.title() == "Chatter");
}

TEST_CASE("a foreign page cannot drive a server on loopback, and an allowed one can") {
  const Curled curled({"--allow-origin", "HTTPS://Game.example:443/"});
  for (const std::string header :
       {"Origin: https://evil.example", "Origin: null", "Origin: http://127.0.0.1:1",
        "Origin: http://game.example", "Host: evil.example", "Host: 127.0.0.1.evil.example",
        "Host: evil.example@localhost"}) {
    CAPTURE(header);
    CHECK_THAT(curled.create_with(header),
               StartsWith("HTTP/1.1 403") && !Contains("allow-origin:"));
  }
  CHECK_THAT(curled.create_with("Content-Type: text/plain"), StartsWith("HTTP/1.1 415"));
  CHECK_THAT(curled.curl(service_path + "CreateCommunity", {"-i"}), StartsWith("HTTP/1.1 405"));
  CHECK_THAT(curled.curl(service_path + "WatchEvents", {"-i"}), StartsWith("HTTP/1.1 406"));
  CHECK(curled.call("ListCommunities", nlohmann::json::object()).empty());

  const std::string allowed = "Origin: https://game.example";
  const auto lets_read = Contains("access-control-allow-origin: https://game.example\r\n");
  CHECK_THAT(curled.curl(service_path + "Say", {"-i", "-X", "OPTIONS", "-H", allowed}),
             StartsWith("HTTP/1.1 200") && lets_read && Contains("authorization"));
  CHECK_THAT(curled.create_with(allowed), StartsWith("HTTP/1.1 200") && lets_read);
  CHECK_THAT(curled.curl("/nothing", {"-i", "-H", allowed}),
             StartsWith("HTTP/1.1 404") && lets_read);
  CHECK_THAT(curled.create_with("Origin: http://" + curled.server.http),
             StartsWith("HTTP/1.1 200"));
  CHECK_THAT(run_troupe({"serve", "--allow-origin", "*"}).err, Contains("expected an origin"));
}

TEST_CASE("the pages of a folder are served, and nothing beside them") {
  const Folder pages;
  pages.write("index.html", "<p>Ours");
  pages.write(".secret", "hidden");
  const Curled curled({"--web", pages / ""});
  CHECK_THAT(curled.curl("/", {"-i"}), Contains("text/html") && Contains("default-src 'self'") &&
                                           Catch::EndsWith("\r\n\r\n<p>Ours"));
  CHECK_THAT(curled.curl("/", {"--head"}), Contains("content-length: 7") && !Contains("Ours"));
  for (const std::string path : {"/.secret", "/../index.html", "/%2e%2e/index.html"})
    CHECK_THAT(curled.curl(path, {}), Contains("not_found"));
  CHECK_THAT(Curled().curl("/", {}), Contains("<title>Troupe"));
}

TEST_CASE("a malformed or oversized HTTP request is refused, and the server goes on") {
  const Capped capped(with_http({}));
  const auto expect = [&](const std::string& bytes, int status, const std::string& cause) {
    CAPTURE(bytes.substr(0, 200));
    CHECK_THAT(answer_to(capped.server, bytes),
               StartsWith(fmt::format("HTTP/1.1 {}", status)) && Contains(cause));
  };
  expect("\x16\x03\x01 hello\r\n\r\n", 400, "not HTTP/1.1");
  expect("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", 400, "not HTTP/1.1");
  expect("GET /%zz HTTP/1.1\r\nHost: localhost\r\n\r\n", 400, "path: ");
  expect("GET / HTTP/1.1\r\n\r\n", 400, "host: ");
  expect(head_for("Say", "Content-Length: -1\r\n"), 400, "Content-Length");
  expect(head_for("Say", "Content-Length: 2\r\nTransfer-Encoding: chunked\r\n"), 400, "Transfer");
  expect(head_for("Say", "Transfer-Encoding: gzip\r\n"), 400, "transfer-encoding");
  expect(head_for("Say", "Transfer-Encoding: chunked\r\n") + "zz\r\n", 400, "chunk");
  expect(post_of("Say", "{}", "Connection: close\r\nContent-Encoding: gzip\r\n"), 415,
         "compressed");
  expect(post_of("Say", "{name: 1,}"), 400, "not JSON");
  expect(post_of("Say", "{\"text\": \"\xff\"}"), 400, "UTF-8");
  expect(post_of("Say", R"({"txet": "hi"})"), 400, "txet");
  expect(post_of("Say", std::string(4 * mebibyte, '[')), 400, "nested over 32");
  expect(post_of("Sing", "{}"), 404, "no such method");

  expect(head_for("Say", "Cookie: " + std::string(mebibyte, 'x') + "\r\n"), 431, "16 KiB");
  expect(head_for("Say", admins_header + "Content-Length: 99999999999\r\n"), 413, "8388608");
  expect(head_for("Say", "Content-Length: 131073\r\n"), 413, "131072");
  std::string chunks = head_for("Say", "Transfer-Encoding: chunked\r\n");
  while (chunks.size() < mebibyte) chunks += "100\r\n" + std::string(0x100, ' ') + "\r\n";
  expect(chunks, 413, "131072");

  expect(post_of("ListStories", "", "") + post_of("GetCommunity", R"({"name": "communities/a"})"),
         200, "Chatter");
}

TEST_CASE("a slow HTTP client is cut off, and holds nobody up") {
  const Capped capped(with_http({"--http-patience", "1"}));
  const RawClient silent(capped.server.http);
  const RawClient stuck_in_the_body(capped.server.http);
  stuck_in_the_body.send(head_for("Say", "Content-Length: 10\r\n") + "{");
  const RawClient watcher(capped.server.http);
  watcher.send(post_of("WatchEvents", R"({"parent": "communities/a"})"));
  const RawClient dripping(capped.server.http);
  dripping.send("GET / HTTP/1.1\r\nSlow: ");
  CHECK_THAT(answer_to(capped.server, post_of("ListCommunities", "{}")), Contains("Chatter"));

  while (!dripping.hears_within(100)) dripping.send("x");
  CHECK(dripping.read().empty());
  CHECK(silent.read().empty());
  CHECK(stuck_in_the_body.read().empty());
  capped.admin.call(&Stub::DeleteCommunity, "name: 'communities/a'");
  CHECK_THAT(watcher.read(), Contains("has been deleted"));
}

TEST_CASE("an HTTP watcher that stops reading is cut off, and gives its stream back") {
  const Capped capped(with_http({"--http-patience", "1", "--max-streams", "1"}));
  const std::string it = "name: 'communities/b' ";
  capped.admin.call(&Stub::CreateCommunity,
                    "community_id: 'b' community {" +
                        scenario_field(edited(chatter, "About", std::string(400, 'x'))) + "}");
  const RawClient deaf(capped.server.http);
  deaf.send(post_of("WatchEvents", R"({"parent": "communities/b"})"));
  REQUIRE_THAT(deaf.read("\r\n\r\n"), StartsWith("HTTP/1.1 200"));
  capped.server.cap(spare_mebibytes, 10 * spare_seconds);
  for (v1::WatchEventsResponse batch; !capped.admin.open("parent: 'communities/a'")->read(batch);)
    capped.admin.call(&Stub::StepCommunity, it + "turns: 100");
  CHECK_THAT(deaf.read(), !Contains("event: end"));
}

TEST_CASE("the limit on HTTP connections") {
  const Capped capped(with_http({"--max-connections", "2"}));
  const std::string request = post_of("ListCommunities", "{}", "");
  std::deque<RawClient> clients;
  for (int count = 0; count < 2; ++count) {
    clients.emplace_back(capped.server.http).send(request);
    CHECK_THAT(clients.back().read("Chatter"), Contains("Chatter"));
  }
  CHECK(answer_to(capped.server, request).empty());
  clients.pop_back();
  while (answer_to(capped.server, post_of("ListCommunities", "{}")).empty()) {  // A moment later.
  }
}

}  // namespace
}  // namespace troupe::test
