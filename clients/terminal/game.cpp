#include "clients/terminal/game.h"

#include <algorithm>
#include <iostream>
#include <stdexcept>

#include <fmt/format.h>
#include <google/protobuf/util/time_util.h>

#include "clients/terminal/menu.h"
#include "clients/terminal/stand_in_desk.h"

namespace troupe {
namespace {

using std::chrono::milliseconds;

constexpr std::chrono::minutes patience_when_paused(60);
constexpr std::int64_t events_to_recap = 40;

milliseconds reading_time(const std::string& text) {
  constexpr milliseconds pause(600);
  constexpr milliseconds per_letter(30);
  return pause + per_letter * static_cast<milliseconds::rep>(columns_of(text));
}

/// The story is on the stepped clock, so it stands still while she types.
class Game {
 public:
  Game(const client::Options& server, std::string role)
      : server_(server, screen_), role_(std::move(role)) {}

  void start(const v1::CreateCommunityRequest& request) {
    const auto created = server_.call(&Stub::CreateCommunity, request, grpc::ALREADY_EXISTS);
    const auto get = about<v1::GetCommunityRequest>("communities/" + request.community_id());
    community_ = created.name().empty() ? server_.call(&Stub::GetCommunity, get) : created;

    seed_ = community_.seed();
    if (community_.title() != request.community().title()) {
      throw std::runtime_error(
          fmt::format("{} is a game of another story, \"{}\"; name this one with --community",
                      community_.name(), screen_.flow(community_.title())));
    }

    const auto join = about<v1::JoinRequest>(agent_name());
    if (!ended() && server_.call(&Stub::Join, join, grpc::ALREADY_EXISTS).sequence() == 0) {
      transcript_.note("A player held this role already, perhaps before a crash. You take over.");
    }
    v1::ListEventsRequest past;
    past.set_parent(community_.name());
    past.set_role(role_);
    past.set_after_sequence(
        std::max<std::int64_t>(community_.last_sequence() - events_to_recap, 0));
    const v1::ListEventsResponse recap = server_.call(&Stub::ListEvents, past);
    for (const v1::Event& event : recap.events()) transcript_.show(event);
    if (!ended()) {
      transcript_.note(fmt::format(
          "You are {}. Type what you want to say, at any time. Enter alone says nothing, ? lists "
          "your moves, and q quits.\n",
          role_));
    }
    transcript_.leave_out_typing_of(role_);
    desk_.emplace(server_, keyboard_, transcript_, community_.name(), role_).welcome();
    if (desk_->is_open() && community_.turn_count() > 0) look_around();
  }

  void play() {
    while (!ended() && !keyboard_.wants_to_quit()) {
      auto step = about<v1::StepCommunityRequest>(community_.name());
      step.set_role(role_);
      const v1::StepCommunityResponse stepped = server_.call(&Stub::StepCommunity, step);
      community_ = stepped.community();
      if (!present(stepped)) break;
    }
    desk_.value().see_off();
    server_.call(&Stub::Leave, about<v1::LeaveRequest>(agent_name()), grpc::FAILED_PRECONDITION);
    std::cout.flush();
    std::cerr << fmt::format("{}, seed {}: {} after {} turns\n", community_.name(), seed_,
                             ended() ? "ended" : "left", community_.turn_count());
  }

 private:
  [[nodiscard]] bool ended() const { return community_.state() == v1::Community::STATE_ENDED; }
  [[nodiscard]] const v1::Role& own_role() const {
    return *std::ranges::find(community_.roles(), role_, &v1::Role::name);
  }
  [[nodiscard]] std::string agent_name() const { return community_.name() + "/agents/" + role_; }

  /// How the story stands after some events.
  struct Pause {
    milliseconds reading{};
    std::optional<milliseconds> patience;  ///< Set if it waits for her.
  };

  Pause show(const google::protobuf::RepeatedPtrField<v1::Event>& events) {
    Pause pause;
    for (const v1::Event& event : events) {
      transcript_.show(event);
      if (event.has_arrival() && event.arrival().agent() == role_) look_around();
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

  void look_around() {
    const std::string& here = own_role().place();
    std::vector<std::string> others;
    for (const v1::Role& each : community_.roles()) {
      if (each.place() == here && each.name() != role_) others.push_back(each.name());
    }
    transcript_.move_to(here);
    transcript_.note(others.empty() ? "You are alone."
                                    : fmt::format("Here: {}.", fmt::join(others, ", ")));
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
    } else if (!ended() && !keyboard_.is_terminal() && !own_role().played()) {
      take_turn(
          {});  // Nobody waits for her while her stand-in plays, but a script may have more to say.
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
      if (line->starts_with('/') && desk_.value().is_open()) {
        if (!desk_.value().obey(*line)) continue;
        community_ =
            server_.call(&Stub::GetCommunity, about<v1::GetCommunityRequest>(community_.name()));
        look_around();
        return true;
      }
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
    auto request = about<v1::SayRequest>(agent_name());
    request.set_text(line);
    const v1::SayResponse heard =
        server_.call(&Stub::Say, request, grpc::INVALID_ARGUMENT, grpc::FAILED_PRECONDITION);
    if (heard.has_utterance()) {
      if (heard.utterance().result() != v1::Utterance::RESULT_UNDERSTOOD &&
          std::ranges::none_of(heard.events(), &v1::Event::has_display)) {
        transcript_.note("Nothing comes of that.");
      }
      return !show(heard.events()).patience;
    }
    transcript_.note(fmt::format("Nobody heard that ({}).", server_.status().error_message()));
    return server_.status().error_code() == grpc::FAILED_PRECONDITION;
  }

  MenuChoice pick_from_menu(milliseconds patience, std::optional<std::string> first_answer) {
    std::vector<v1::Move> moves;
    v1::ListMovesRequest list;
    list.set_parent(agent_name());
    do {
      const v1::ListMovesResponse page = server_.call(&Stub::ListMoves, list);
      moves.insert(moves.end(), page.moves().begin(), page.moves().end());
      list.set_page_token(page.next_page_token());
    } while (!list.page_token().empty());

    MenuChoice choice = choose_move(moves, keyboard_, screen_, patience, std::move(first_answer));
    std::cout << '\n';
    return choice;
  }

  void request_turn(const v1::Act& act) {
    auto request = about<v1::ActRequest>(agent_name());
    *request.mutable_act() = act;
    server_.call(&Stub::Act, request);
  }

  Screen screen_ = Screen::of_standard_output();
  Server server_;
  std::string role_;
  Transcript transcript_{std::cout, screen_};
  Keyboard keyboard_{screen_};
  std::optional<StandInDesk> desk_;
  v1::Community community_;
  std::uint64_t seed_ = 0;
};

}  // namespace

void play_game(const client::Options& server, const v1::CreateCommunityRequest& request,
               const std::string& role) {
  Game game(server, role);
  game.start(request);
  game.play();
}

}  // namespace troupe
