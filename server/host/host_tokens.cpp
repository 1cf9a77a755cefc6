// The host's calls about the tokens of players and spectators.
#include <fmt/core.h>

#include "memory/store/digest.h"
#include "server/host/host.h"
#include "server/host/tokens.h"

namespace troupe {
namespace {

constexpr std::string_view tokens_infix = "/tokens/";
constexpr std::int64_t most_tokens = 50'000;  // In one community.
constexpr std::size_t token_id_bytes = 8;

v1::Token describe_token(const StoredToken& stored) {
  v1::Token token;
  token.set_name(
      fmt::format("{}{}{}{}", community_prefix, stored.community, tokens_infix, stored.id));
  token.set_role(stored.role);
  token.set_spectator(stored.role.empty());
  return token;
}

}  // namespace

void Host::call(const v1::CreateTokenRequest& request, v1::Token& response, Done done) {
  const std::string& role = request.token().role();
  if (role.empty() != request.token().spectator()) {
    throw Failure(Code::invalid_argument, "token", "give either a role or spectator");
  }
  // It joins the response only after that has been stored as the request's receipt.
  const auto secret = std::make_shared<std::string>();
  submit(
      community_id_in(request.parent(), "parent"), "parent", request, response,
      [&response, secret, done = std::move(done)](const Status& status) {
        response.set_secret(*secret);
        done(status);
      },
      [&, this, secret](Resident& resident) {
        const Community& community = resident.session().community();
        if (!role.empty()) role_in(community, role, "token.role");
        if (store_.token_count(resident.id) >= most_tokens) {
          throw Failure(Code::resource_exhausted, "parent",
                        fmt::format("it has {} tokens already; revoke some", most_tokens));
        }
        *secret = new_secret(resident.id);
        const StoredToken token{digest_of(*secret), resident.id, random_digits(token_id_bytes),
                                role};
        resident.save().new_token = token;
        response = describe_token(token);
      });
}

void Host::call(const v1::ListTokensRequest& request, v1::ListTokensResponse& response, Done done) {
  submit(community_id_in(request.parent(), "parent"), "parent", request, response, std::move(done),
         [&, this, size = page_size_in(request.page_size())](Resident& resident) {
           resident.check_existence();
           std::vector<StoredToken> page =
               store_.tokens(resident.id, request.page_token(), size + 1);
           if (std::ssize(page) > size) {
             page.pop_back();
             response.set_next_page_token(page.back().id);
           }
           for (const StoredToken& token : page) *response.add_tokens() = describe_token(token);
         });
}

void Host::call(const v1::RevokeTokenRequest& request, google::protobuf::Empty& response,
                Done done) {
  const std::size_t split = request.name().find(tokens_infix, community_prefix.size());
  if (split == std::string::npos) {
    throw Failure(Code::invalid_argument, "name",
                  "expected communities/{community}/tokens/{token}");
  }
  submit(community_id_in(request.name().substr(0, split), "name"), "name", request, response,
         std::move(done),
         [this, id = request.name().substr(split + tokens_infix.size())](Resident& resident) {
           resident.check_existence();
           if (!store_.has_token(resident.id, id))
             throw Failure(Code::not_found, "name", "the community has no such token");
           resident.save().revoked_token = id;
         });
}

}  // namespace troupe
