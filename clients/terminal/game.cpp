#include "clients/terminal/game.h"

#include <algorithm>
#include <iostream>
#include <stdexcept>

#include <fmt/core.h>
#include <google/protobuf/util/time_util.h>
#include <grpcpp/grpcpp.h>

#include "clients/terminal/menu.h"
#include "clients/terminal/transcript.h"
#include "troupe/v1/troupe_service.grpc.pb.h"

namespace troupe {
namespace {

using Stub = v1::TroupeService::Stub;
using std::chrono::milliseconds;

constexpr std::chrono::seconds call_deadline(30);
constexpr std::chrono::minutes patience_when_paused(60);
constexpr std::int64_t events_to_recap = 40;

milliseconds reading_time(const std::string& text) {
  constexpr milliseconds pause(600);
  constexpr milliseconds per_letter(30);
  return pause + per_letter * static_cast<milliseconds::rep>(columns_of(text));
}

std::unique_ptr<Stub> connect(const std::string& server) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  return v1::TroupeService::NewStub(
      grpc::CreateCustomChannel(server, grpc::InsecureChannelCredentials(), arguments));
}

/// The story is on the stepped clock, so it stands still while she types.
class Game {
 public:
  Game(std::string server, std::string role) : server_(std::move(server)), role_(std::move(role)) {}

  void start(const v1::CreateCommunityRequest& request) {
    const auto created = call(&Stub::CreateCommunity, request, grpc::ALREADY_EXISTS);
    v1::GetCommunityRequest get;
    get.set_name("communities/" + request.community_id());
    community_ = created.name().empty() ? call(&Stub::GetCommunity, get) : created;

    seed_ = community_.seed();
    if (community_.title() != request.community().title()) {
      throw std::runtime_error(
          fmt::format("{} is a game of another story, \"{}\"; name this one with --community",
                      community_.name(), screen_.flow(community_.title())));
    }

    v1::JoinRequest join;
    join.set_name(agent_name());
    if (!ended() && call(&Stub::Join, join, grpc::ALREADY_EXISTS).sequence() == 0) {
      transcript_.note("A player held this role already, perhaps before a crash. You take over.");
    }
    v1::ListEventsRequest past;
    past.set_parent(community_.name());
    past.set_role(role_);
    past.set_after_sequence(
        std::max<std::int64_t>(community_.last_sequence() - events_to_recap, 0));
    const v1::ListEventsResponse recap = call(&Stub::ListEvents, past);
    for (const v1::Event& event : recap.events()) transcript_.show(event);
    if (!ended()) {
      transcript_.note(fmt::format(
          "You are {}. Type what you want to say, at any time. Enter alone says nothing, ? lists "
          "your moves, and q quits.\n",
          role_));
    }
    transcript_.leave_out_typing_of(role_);
  }

  void play() {
    while (!ended() && !keyboard_.wants_to_quit()) {
      v1::StepCommunityRequest step;
      step.set_name(community_.name());
      step.set_role(role_);
      const v1::StepCommunityResponse stepped = call(&Stub::StepCommunity, step);
      community_ = stepped.community();
      if (!present(stepped)) break;
    }
    v1::LeaveRequest leave;
    leave.set_name(agent_name());
    call(&Stub::Leave, leave, grpc::FAILED_PRECONDITION);
    std::cout.flush();
    std::cerr << fmt::format("{}, seed {}: {} after {} turns\n", community_.name(), seed_,
                             ended() ? "ended" : "left", community_.turn_count());
  }

 private:
  [[nodiscard]] bool ended() const { return community_.state() == v1::Community::STATE_ENDED; }
  [[nodiscard]] std::string agent_name() const { return community_.name() + "/agents/" + role_; }

  /// A `tolerated` failure gives an empty response, and is kept in `tolerated_`.
  template <typename Request, typename Response, typename... Codes>
  Response call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const Request& request, Codes... tolerated) {
    grpc::ClientContext context;
    context.set_deadline(std::chrono::system_clock::now() + call_deadline);
    Response response;
    const grpc::Status status = ((*stub_).*method)(&context, request, &response);
    tolerated_ = status;
    if (status.ok() || ((status.error_code() == tolerated) || ...)) return response;
    throw std::runtime_error(
        fmt::format("the server at {} {}: {}", server_,
                    status.error_code() == grpc::UNAVAILABLE ? "is unavailable" : "refused",
                    screen_.flow(status.error_message())));
  }

  /// How the story stands after some events.
  struct Pause {
    milliseconds reading{};
    std::optional<milliseconds> patience;  ///< Set if it waits for her.
  };

  Pause show(const google::protobuf::RepeatedPtrField<v1::Event>& events) {
    Pause pause;
    for (const v1::Event& event : events) {
      transcript_.show(event);
      if (event.has_turn() && event.turn().act().actor() != role_) {
        pause.reading += reading_time(event.turn().line());
      }
      for (const std::string* words :
           {&event.narration().text(), &event.outburst().line(), &event.display().line(),
            &event.turn().result(), &event.resolution().result()}) {
        if (!words->empty()) pause.reading += reading_time(*words);
      }
      if (event.waiting().role() == role_) {
        pause.patience = milliseconds(
            google::protobuf::util::TimeUtil::DurationToMilliseconds(event.waiting().patience()));
      }
    }
    std::cout.flush();
    return pause;
  }

  /// Shows a step, and gives the player her chance. Returns false if the story cannot go on.
  bool present(const v1::StepCommunityResponse& stepped) {
    const Pause pause = show(stepped.events());
    if (community_.state() == v1::Community::STATE_QUIET) {
      transcript_.note("Nobody has anything more to say.");
      return take_turn(patience_when_paused);
    }
    if (pause.patience) {
      take_turn(*pause.patience);
    } else if (!ended() && keyboard_.is_terminal() && keyboard_.is_touched_within(pause.reading)) {
      // Enter alone stops the story, and a second one lets it go on.
      take_turn(patience_when_paused, 1);
    }
    return true;
  }

  /// Returns whether she said anything.
  bool take_turn(milliseconds patience, int blanks_to_pass = 0) {
    while (true) {
      const std::optional<std::string> line =
          keyboard_.read_line(transcript_.margin_of(role_), patience);
      if (line == "" && blanks_to_pass-- > 0) continue;
      if (!line || line->empty()) return false;
      MenuChoice choice{.words = *line};
      if (line == "?") {
        choice = pick_from_menu(patience, std::nullopt);
      } else if (line->find_first_not_of("0123456789") == std::string::npos) {
        // A script knows the menu by heart, but a person has to see it first.
        choice = pick_from_menu(patience, keyboard_.is_terminal() ? std::nullopt : line);
      }
      if (choice.act) request_turn(*choice.act);
      if (choice.words.empty()) return choice.act.has_value();
      if (say(choice.words)) return true;
    }
  }

  /// Returns false if she is to try again.
  bool say(const std::string& line) {
    if (!is_utf8(line)) {
      transcript_.note("That line is not UTF-8.");
      return false;
    }
    v1::SayRequest request;
    request.set_name(agent_name());
    request.set_text(line);
    const v1::SayResponse heard =
        call(&Stub::Say, request, grpc::INVALID_ARGUMENT, grpc::FAILED_PRECONDITION);
    if (heard.has_utterance()) return !show(heard.events()).patience;
    transcript_.note(fmt::format("Nobody heard that ({}).", tolerated_.error_message()));
    return tolerated_.error_code() == grpc::FAILED_PRECONDITION;
  }

  MenuChoice pick_from_menu(milliseconds patience, std::optional<std::string> first_answer) {
    std::vector<v1::Move> moves;
    v1::ListMovesRequest list;
    list.set_parent(agent_name());
    do {
      const v1::ListMovesResponse page = call(&Stub::ListMoves, list);
      moves.insert(moves.end(), page.moves().begin(), page.moves().end());
      list.set_page_token(page.next_page_token());
    } while (!list.page_token().empty());

    MenuChoice choice = choose_move(moves, keyboard_, screen_, patience, std::move(first_answer));
    std::cout << '\n';
    return choice;
  }

  void request_turn(const v1::Act& act) {
    v1::ActRequest request;
    request.set_name(agent_name());
    *request.mutable_act() = act;
    call(&Stub::Act, request);
  }

  std::string server_;
  std::string role_;
  std::unique_ptr<Stub> stub_ = connect(server_);
  Screen screen_ = Screen::of_standard_output();
  Transcript transcript_{std::cout, screen_};
  Keyboard keyboard_{screen_};
  grpc::Status tolerated_;
  v1::Community community_;
  std::uint64_t seed_ = 0;
};

}  // namespace

void play_game(const std::string& server, const v1::CreateCommunityRequest& request,
               const std::string& role) {
  Game game(server, role);
  game.start(request);
  game.play();
}

}  // namespace troupe
