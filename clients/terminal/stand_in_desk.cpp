#include "clients/terminal/stand_in_desk.h"

#include <algorithm>
#include <charconv>
#include <map>

#include <fmt/format.h>

namespace troupe {
namespace {

constexpr std::chrono::hours time_to_answer(24);
constexpr const char* commands =
    "/away 2d leaves your stand-in in charge for that long (s, m, h or d). /order TEXT gives an "
    "order or a limit, and /forget drops them all. /questions asks the questionnaire, and /recap "
    "tells the last absence again.";

/// Such as "90m" or "2 days". Empty if it is anything else.
std::optional<std::int64_t> seconds_in(const std::string& text) {
  static const std::map<std::string, std::int64_t> units{
      {"seconds", 1}, {"minutes", 60}, {"hours", 3600}, {"days", 86'400}};
  std::uint16_t count = 0;
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  const std::string typed = *rest == ' ' ? rest + 1 : rest;
  for (const auto& [unit, seconds] : units) {
    if (error == std::errc{} && !typed.empty() && unit.starts_with(typed)) return count * seconds;
  }
  return std::nullopt;
}

std::string words_for(const v1::Act& pattern) {
  std::string words = pattern.action();
  for (const v1::Argument& argument : pattern.arguments()) {
    if (!argument.value().empty()) words += " " + argument.value();
  }
  std::ranges::replace(words, '_', ' ');
  return words + (pattern.manner().empty() ? "" : " (" + pattern.manner() + ")");
}

std::string list_of(const google::protobuf::RepeatedPtrField<v1::Act>& patterns,
                    std::string_view joint) {
  std::vector<std::string> each(static_cast<std::size_t>(patterns.size()));
  std::ranges::transform(patterns, each.begin(), words_for);
  return fmt::format("{}", fmt::join(each, joint));
}

}  // namespace

StandInDesk::StandInDesk(Server& server, Keyboard& keyboard, Transcript& transcript,
                         std::string community, std::string role)
    : server_(server),
      keyboard_(keyboard),
      transcript_(transcript),
      community_(std::move(community)),
      role_(std::move(role)),
      questionnaire_(server.call(&Stub::GetQuestionnaire,
                                 about<v1::GetQuestionnaireRequest>(community_),
                                 grpc::UNIMPLEMENTED)) {}

void StandInDesk::welcome() {
  if (!is_open()) return;
  if (!agent().has_stand_in())
    return transcript_.note("A stand-in can play for you: type / for how.\n");
  const v1::Recap news = recap();
  if (news.start_time().ByteSizeLong() == 0) {
    ask_questions();
  } else {
    transcript_.tell(role_, news.text());
    show_calendar();
  }
  transcript_.note(std::string(commands) + "\n");
}

void StandInDesk::see_off() {
  if (is_open() && agent().role().played()) recap();
}

bool StandInDesk::obey(const std::string& line) {
  const std::string command = line.substr(0, line.find(' '));
  const std::string rest =
      line.substr(std::min(line.find_first_not_of(' ', command.size()), line.size()));
  if (command == "/away") return go_away(rest);
  if (command == "/order" || command == "/forget") {
    instruct(rest, command == "/forget");
  } else if (command == "/questions") {
    ask_questions();
  } else if (command == "/recap") {
    transcript_.tell(role_, recap(true).text());
  } else {
    transcript_.note(commands);
  }
  return false;
}

v1::Agent StandInDesk::agent() {
  return server_.call(&Stub::GetAgent, about<v1::GetAgentRequest>(agent_));
}

void StandInDesk::ask_questions() {
  const v1::StandIn before = agent().stand_in();
  transcript_.narrate("These questions shape the stand-in who plays " + role_ +
                      " while you are away. Answer by number. Enter alone skips one.");
  auto request = about<v1::AnswerQuestionnaireRequest>(agent_);
  for (const v1::Questionnaire::Question& question : questionnaire_.questions()) {
    const auto earlier =
        std::ranges::find(before.answers(), question.name(), &v1::Answer::question);
    const std::string choice =
        ask(question, earlier != before.answers().end() ? earlier->choice() : "");
    if (keyboard_.wants_to_quit()) return;
    if (choice.empty()) continue;
    v1::Answer& answer = *request.add_answers();
    answer.set_question(question.name());
    answer.set_choice(choice);
  }
  server_.call(&Stub::AnswerQuestionnaire, request, grpc::INVALID_ARGUMENT,
               grpc::FAILED_PRECONDITION);
  transcript_.note(server_.status().ok()
                       ? "Your stand-in is ready."
                       : "Nothing has changed (" + server_.status().error_message() + ").");
}

std::string StandInDesk::ask(const v1::Questionnaire::Question& question,
                             const std::string& earlier) {
  transcript_.narrate(question.text());
  for (int number = 1; const v1::Questionnaire::Choice& choice : question.choices()) {
    transcript_.note(fmt::format("{}  {}{}", number++, choice.text(),
                                 choice.name() == earlier ? " (as it stands)" : ""));
  }
  while (true) {
    const std::string line = keyboard_.read_line("      > ", time_to_answer).value_or("");
    if (line.empty()) return "";
    const int number = line.size() == 1 ? line[0] - '0' : 0;
    if (number >= 1 && number <= question.choices_size())
      return question.choices(number - 1).name();
    transcript_.note(fmt::format("Type a number from 1 to {}.", question.choices_size()));
  }
}

void StandInDesk::instruct(const std::string& text, bool afresh) {
  if (!agent().has_stand_in()) ask_questions();
  if (text.empty() && !afresh) return show(agent().stand_in());
  if (!is_utf8(text)) return transcript_.note("That line is not UTF-8.");
  auto request = about<v1::InstructStandInRequest>(agent_);
  request.set_text(text);
  request.set_afresh(afresh);
  const v1::StandIn stand_in = server_.call(&Stub::InstructStandIn, request, grpc::INVALID_ARGUMENT,
                                            grpc::FAILED_PRECONDITION, grpc::RESOURCE_EXHAUSTED);
  if (server_.status().ok()) return show(stand_in);
  transcript_.note("Nothing has changed (" + server_.status().error_message() + ").");
  if (server_.status().error_code() == grpc::INVALID_ARGUMENT)
    transcript_.note("Give one thing at a time, in few words. For a limit, begin with \"don't\".");
}

void StandInDesk::show_calendar() {
  const std::int64_t now = time_now();
  const v1::Agent own = agent();
  for (const v1::Appointment& each : own.appointments()) {
    const std::chrono::hh_mm_ss ahead(std::chrono::seconds(each.time().seconds() - now));
    transcript_.note(fmt::format("Calendar: {}, {}, {}h {}m {}.", each.with(), each.place(),
                                 ahead.hours().count(), ahead.minutes().count(),
                                 ahead.is_negative() ? "ago" : "from now"));
  }
}

std::int64_t StandInDesk::time_now() {
  return server_.call(&Stub::GetCommunity, about<v1::GetCommunityRequest>(community_))
      .time()
      .seconds();
}

void StandInDesk::show(const v1::StandIn& stand_in) {
  for (const v1::StandIn::Order& order : stand_in.orders())
    transcript_.note("To do: " + list_of(order.acts(), ", or "));
  if (!stand_in.limits().empty()) transcript_.note("Never: " + list_of(stand_in.limits(), "; "));
  if (stand_in.orders().empty() && stand_in.limits().empty())
    transcript_.note("Your stand-in has no orders or limits.");
}

bool StandInDesk::go_away(const std::string& length) {
  const std::optional<std::int64_t> seconds = seconds_in(length);
  if (!seconds) transcript_.note("Say for how long, as in /away 6h.");
  if (seconds && !agent().has_stand_in()) ask_questions();
  if (!seconds || !agent().has_stand_in()) return false;

  see_off();
  server_.call(&Stub::Leave, about<v1::LeaveRequest>(agent_));
  std::int64_t now = time_now();
  for (const std::int64_t until = now + *seconds; now < until && !keyboard_.wants_to_quit();) {
    auto request = about<v1::PassTimeRequest>(community_);
    request.mutable_duration()->set_seconds(std::min<std::int64_t>(until - now, 86'400));
    now = server_.call(&Stub::PassTime, request, grpc::FAILED_PRECONDITION)
              .community()
              .time()
              .seconds();
    if (!server_.status().ok()) break;
  }
  server_.call(&Stub::Join, about<v1::JoinRequest>(agent_), grpc::FAILED_PRECONDITION);
  transcript_.tell(role_, recap().text());
  show_calendar();
  return true;
}

v1::Recap StandInDesk::recap(bool again) {
  auto request = about<v1::TellRecapRequest>(agent_);
  request.set_again(again);
  return server_.call(&Stub::TellRecap, request);
}

}  // namespace troupe
