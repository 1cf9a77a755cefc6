// Who gets in: every call with every kind of token, the address, and TLS.
#include <span>

#include <catch2/catch.hpp>

#include "server/gate/routes.h"
#include "tests/end_to_end/support/client.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

using Catch::Contains;
using google::protobuf::MethodDescriptor;

/// Each is let in wherever those before it are.
enum class Bearer : std::uint8_t { nobody, outsider, spectator, fellow_player, player, admin };

struct Row {
  std::string method;
  Bearer least;
  std::string request;
  grpc::StatusCode when_let_in = grpc::OK;
};

/// In an order in which they can succeed.
std::vector<Row> table_of_calls(const std::string& answers, const std::string& save,
                                const std::string& token) {
  using enum Bearer;
  const std::string it = "'communities/a' ";
  const std::string her = "'communities/a/agents/Nora' ";
  return {{"ListEvents", spectator, "parent:" + it},
          {"WatchEvents", spectator, "parent:" + it},
          {"FilmScene", spectator, "name:" + it + "sequence: 9999", grpc::NOT_FOUND},
          {"GetCommunity", fellow_player, "name:" + it},
          {"GetQuestionnaire", fellow_player, "name:" + it},
          {"GetAgent", player, "name:" + her},
          {"ListMemories", player, "parent:" + her},
          {"ListKnowledge", player, "parent:" + her},
          {"Join", player, "name:" + her},
          {"ListMoves", player, "parent:" + her},
          {"Act", player, "name:" + her + "act { action: 'fly' }", grpc::INVALID_ARGUMENT},
          {"Say", player, "name:" + her + "text: 'hello'"},
          {"PlaceBid", player, "name:" + her, grpc::FAILED_PRECONDITION},
          {"AnswerQuestionnaire", player, "name:" + her + answers},
          {"InstructStandIn", player, "name:" + her + "afresh: true"},
          {"TellRecap", player, "name:" + her},
          {"Leave", player, "name:" + her},
          {"CreateCommunity", admin, "community {" + scenario_field("party") + "}"},
          {"ListCommunities", admin, ""},
          {"StepCommunity", admin, "name:" + it + "role: 'Nora'"},
          {"PassTime", admin, "name:" + it + "duration { seconds: 1 }"},
          {"ReportEvent", admin, "name:" + it, grpc::INVALID_ARGUMENT},
          {"ReportOutcome", admin, "name: 'communities/a/agents/Nobody'", grpc::NOT_FOUND},
          {"SetFacts", admin, "name:" + it, grpc::INVALID_ARGUMENT},
          {"ListStories", admin, ""},
          {"GetDramaModel", admin, "name:" + it},
          {"ListRelations", admin, "parent:" + her},
          {"GetAgentHistory", admin, "name:" + her},
          {"ExplainTurn", admin, "name:" + it + "turn_number: 9999", grpc::INVALID_ARGUMENT},
          {"ExplainOmission", admin, "name:" + her + "turn_number: 9999", grpc::INVALID_ARGUMENT},
          {"ForkCommunity", admin, "name:" + it},
          {"ExportCommunity", admin, "name:" + it},
          {"ImportCommunity", admin, "save:" + literal(save)},
          {"PatchCommunity", admin, "name:" + it + scenario_field("dating")},
          {"EraseTypedText", admin, "name:" + her},
          {"CreateToken", admin, "parent:" + it + "token { role: 'Nora' }"},
          {"ListTokens", admin, "parent:" + it},
          {"RevokeToken", admin, "name:" + literal(token)},
          {"DeleteCommunity", admin, "name:" + it}};
}

grpc::Status attempt(const Client& client, const MethodDescriptor& method,
                     const std::string& text) {
  if (method.server_streaming()) {
    const auto stream = client.open(text);
    v1::WatchEventsResponse first;
    return stream->read(first) ? grpc::Status::OK : stream->finish();
  }
  const auto blank = [](const google::protobuf::Descriptor* type) {
    return std::unique_ptr<google::protobuf::Message>(
        google::protobuf::MessageFactory::generated_factory()->GetPrototype(type)->New());
  };
  const auto request = blank(method.input_type());
  REQUIRE(google::protobuf::TextFormat::ParseFromString(text, request.get()));
  return client.ask(*request, *blank(method.output_type()));
}

TEST_CASE("every call is tried with every kind of token, and no token reaches the log", "[api]") {
  const Folder folder;
  ServerProcess server(
      folder / "troupe.db",
      {"--admin-token-file", folder.write("token", admin_token + "\r\n"), "--log-level", "debug"});
  Client admin(server.api, admin_token);
  for (const std::string id : {"a", "a-2"})
    admin.call(&Stub::CreateCommunity,
               "community_id:" + literal(id) + "community {" + scenario_field("dating") + "}");
  admin.call(&Stub::StepCommunity, "name: 'communities/a'");
  const auto token_for = [&](const std::string& id, const std::string& holder) {
    return admin.call(&Stub::CreateToken,
                      "parent: 'communities/" + id + "' token {" + holder + "}");
  };
  const v1::Token revoked = token_for("a", "role: 'Nora'");
  admin.call(&Stub::RevokeToken, "name:" + literal(revoked.name()));
  const std::vector<std::pair<Bearer, std::string>> bearers{
      {Bearer::nobody, ""},
      {Bearer::nobody, "a-guess-at-the-admin-token"},
      {Bearer::nobody, admin_token + "x"},
      {Bearer::nobody, revoked.secret()},
      {Bearer::outsider, token_for("a-2", "spectator: true").secret()},
      {Bearer::outsider, token_for("a-2", "role: 'Nora'").secret()},
      {Bearer::spectator, token_for("a", "spectator: true").secret()},
      {Bearer::fellow_player, token_for("a", "role: 'Theo'").secret()},
      {Bearer::player, token_for("a", "role: 'Nora'").secret()},
      {Bearer::admin, admin_token}};

  std::string answers;
  const auto form = admin.call(&Stub::GetQuestionnaire, "name: 'communities/a'");
  for (const auto& question : form.questions())
    answers += fmt::format("answers {{ question: '{}' choice: '{}' }} ", question.name(),
                           question.choices(0).name());
  const std::vector<Row> table =
      table_of_calls(answers, admin.call(&Stub::ExportCommunity, "name: 'communities/a'").save(),
                     token_for("a", "spectator: true").name());
  const auto& service = api_service();
  for (int index = 0; index < service.method_count(); ++index) {
    CAPTURE(service.method(index)->name());
    CHECK(std::ranges::count(table, service.method(index)->name(), &Row::method) == 1);
  }

  for (std::size_t kind = 0; kind < bearers.size(); ++kind) {
    const auto& [bearer, token] = bearers[kind];
    const Client client(server.api, token);
    const grpc::StatusCode refusal =
        bearer == Bearer::nobody ? grpc::UNAUTHENTICATED : grpc::PERMISSION_DENIED;
    for (const Row& row : table) {
      const std::size_t log_size = read_file(folder / "troupe.db-wal").size();
      const grpc::Status status =
          attempt(client, *service.FindMethodByName(row.method), row.request);
      CAPTURE(kind, row.method, status.error_message());
      CHECK(status.error_code() == (bearer >= row.least ? row.when_let_in : refusal));
      if (!status.ok()) CHECK(read_file(folder / "troupe.db-wal").size() == log_size);
    }
  }

  REQUIRE(server.terminate() == 0);
  const std::string log = server.log();
  CHECK_THAT(log, Contains("DeleteCommunity: UNAUTHENTICATED"));
  for (const auto& [bearer, token] : std::span(bearers).subspan(1))
    CHECK(log.find(token.substr(token.size() - 16)) == std::string::npos);
}

TEST_CASE("a server that other machines could reach needs a good admin token") {
  const Folder folder;
  const auto refusal_of = [&](const char* flag, const std::string& address,
                              const char* token = nullptr) {
    Command command{{"serve", "--db", folder / "troupe.db", flag, address},
                    {"TROUPE_LISTEN=127.0.0.1:0"}};
    if (token != nullptr) command.environment.push_back(std::string("TROUPE_ADMIN_TOKEN=") + token);
    const Finished serve = run_command(command);
    CHECK(serve.exit_code == 2);
    return serve.err;
  };
  CHECK_THAT(refusal_of("--listen", "0.0.0.0:0"), Contains("needs an admin token"));
  CHECK_THAT(refusal_of("--listen", "[::]:0"), Contains("needs an admin token"));
  CHECK_THAT(refusal_of("--http", "0.0.0.0:0"), Contains("needs an admin token"));
  CHECK_THAT(refusal_of("--metrics", "0.0.0.0:0"), Contains("needs an admin token"));
  CHECK_THAT(refusal_of("--listen", "0.0.0.0:0", "hunter2"),
             Contains("16 to 512") && !Contains("hunter2"));
  CHECK_THAT(refusal_of("--listen", "127.0.0.1:0", ""), Contains("TROUPE_ADMIN_TOKEN: a token is"));
  CHECK_FALSE(std::filesystem::exists(folder / "troupe.db"));
}

TEST_CASE("a pair of flags turns TLS on", "[api]") {
  const Folder folder;
  for (const std::string name : {"ours", "other"}) {
    REQUIRE(run_command({.arguments = {"req", "-x509", "-newkey", "ec", "-pkeyopt",
                                       "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test",
                                       "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
                                       folder / (name + ".key"), "-out", folder / (name + ".pem")},
                         .program = "openssl"})
                .exit_code == 0);
  }
  const std::string certificate = folder / "ours.pem";
  const std::string token_file = folder.write("token", admin_token);
  const ServerProcess server(folder / "troupe.db",
                             {"--tls-cert", certificate, "--tls-key", folder / "ours.key",
                              "--admin-token-file", token_file});
  const auto code_with = [&](const std::string& authority) {
    return Client(server.api, admin_token, authority)
        .status_of(&Stub::ListCommunities, "")
        .error_code();
  };
  CHECK(code_with(read_file(certificate)) == grpc::OK);
  CHECK(code_with(read_file(folder / "other.pem")) == grpc::UNAVAILABLE);
  CHECK(code_with("") == grpc::UNAVAILABLE);
  CHECK(run_troupe({"health", "--listen", server.address, "--tls-cert", certificate}).out ==
        "serving\n");
  CHECK(run_troupe({"play", "party", "--server", server.address, "--tls-ca", certificate,
                    "--admin-token-file", token_file},
                   "q\n")
            .exit_code == 0);
  CHECK_THAT(run_troupe({"play", "party", "--server", server.address}).err, Contains("give --tls"));
  CHECK_THAT(run_troupe({"play", "party", "--server", server.address, "--tls-ca", certificate}).err,
             Contains("--admin-token-file"));
  CHECK_THAT(server.log(), Contains("with TLS, to holders of a token"));

  const std::vector<std::string> serve{"serve",       "--db",       folder / "b.db", "--listen",
                                       "127.0.0.1:0", "--tls-cert", certificate};
  CHECK_THAT(run_troupe(serve).err, Contains("go together"));
  CHECK_THAT(run_command({serve, {"TROUPE_TLS_KEY=" + folder / "other.key"}}).err,
             Contains("not the key of the certificate"));
}

}  // namespace
}  // namespace troupe::test
