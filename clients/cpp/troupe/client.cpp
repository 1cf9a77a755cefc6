#include "troupe/client.h"

#include <string_view>

namespace troupe::client {

v1::Act act_of(const std::string& action, const std::map<std::string, std::string>& arguments,
               const std::string& manner) {
  v1::Act act;
  act.set_action(action);
  act.set_manner(manner);
  for (const auto& [name, value] : arguments) {
    v1::Argument& argument = *act.add_arguments();
    argument.set_name(name);
    argument.set_value(value);
  }
  return act;
}

v1::SayResponse Role::say(const std::string& text) {
  auto request = about<v1::SayRequest>(name());
  request.set_text(text);
  return connection_->call(&Stub::Say, request);
}

void Role::act(const v1::Act& act) {
  auto request = about<v1::ActRequest>(name());
  *request.mutable_act() = act;
  connection_->call(&Stub::Act, request);
}

std::vector<v1::Move> Role::moves() {
  constexpr int largest_page = 1000;
  std::vector<v1::Move> all;
  v1::ListMovesRequest request;
  request.set_parent(name());
  request.set_page_size(largest_page);
  do {
    const v1::ListMovesResponse page = connection_->call(&Stub::ListMoves, request);
    all.insert(all.end(), page.moves().begin(), page.moves().end());
    request.set_page_token(page.next_page_token());
  } while (!request.page_token().empty());
  return all;
}

void Role::leave() { connection_->call(&Stub::Leave, about<v1::LeaveRequest>(name())); }

Watch Role::watch() {
  v1::WatchEventsRequest request;
  request.set_parent(community_);
  request.set_role(role_);
  request.set_after_sequence(after_);
  return {connection_, request};
}

bool Role::bid(const v1::Auction& auction, const v1::Act& act, double urge,
               const std::string& line) {
  v1::PlaceBidRequest request;
  *request.mutable_act() = act;
  request.set_urge(urge);
  request.set_line(line);
  return answer(auction, std::move(request));
}

bool Role::pass(const v1::Auction& auction) { return answer(auction, {}); }

bool Role::answer(const v1::Auction& auction, v1::PlaceBidRequest request) {
  request.set_name(name());
  request.set_auction_id(auction.id());
  try {
    connection_->call(&Stub::PlaceBid, request);
    return true;
  } catch (const Error& error) {
    const bool is_late = error.code() == grpc::FAILED_PRECONDITION &&
                         std::string_view(error.what()).starts_with("auction_id:");
    if (!is_late) throw;
    return false;
  }
}

Role Community::join(const std::string& role, Holder holder) {
  auto request = about<v1::JoinRequest>(this->role(role).name());
  request.set_program(holder == Holder::program);
  return {connection_, name_, role, connection_->call(&Stub::Join, request).sequence() - 1};
}

v1::StepCommunityResponse Community::step(int turns, const std::string& role) {
  auto request = about<v1::StepCommunityRequest>(name_);
  request.set_turns(turns);
  request.set_role(role);
  return connection_->call(&Stub::StepCommunity, request);
}

v1::ReportEventResponse Community::report(const std::string& actor, const v1::Act& act) {
  auto request = about<v1::ReportEventRequest>(name_);
  *request.mutable_act() = act;
  request.mutable_act()->set_actor(actor);
  return connection_->call(&Stub::ReportEvent, request);
}

Watch Community::watch() {
  v1::WatchEventsRequest request;
  request.set_parent(name_);
  return {connection_, request};
}

void Community::remove() {
  connection_->call(&Stub::DeleteCommunity, about<v1::DeleteCommunityRequest>(name_));
}

Community Client::create(const std::string& story, const Setup& setup) {
  v1::Scenario scenario;
  scenario.set_story(story);
  return found(std::move(scenario), setup);
}

Community Client::create_from(const std::map<std::string, std::string>& files, const Setup& setup) {
  v1::Scenario scenario;
  for (const auto& [path, content] : files) {
    v1::File& file = *scenario.add_files();
    file.set_path(path);
    file.set_content(content);
  }
  return found(std::move(scenario), setup);
}

Community Client::found(v1::Scenario scenario, const Setup& setup) {
  scenario.mutable_overrides()->insert(setup.overrides.begin(), setup.overrides.end());
  v1::CreateCommunityRequest request;
  request.set_community_id(setup.id);
  v1::Community& community = *request.mutable_community();
  *community.mutable_scenario() = std::move(scenario);
  if (setup.seed) community.set_seed(*setup.seed);
  community.set_pace(setup.pace);
  if (setup.pace != 0) community.set_clock(v1::Community::CLOCK_LIVE);
  return {connection_, call(&Stub::CreateCommunity, request).name()};
}

}  // namespace troupe::client
