// The host's call to the cinematographer.
#include <spdlog/spdlog.h>

#include "memory/records/codec.h"
#include "server/cinema/blocking.h"
#include "server/cinema/cinematographer.h"
#include "server/cinema/delivery.h"
#include "server/host/host.h"

namespace troupe {
namespace {

constexpr int most_marks = 100;
constexpr int most_peaks = 32;
constexpr double narrowest_screen = 0.4;
constexpr double widest_screen = 4;

void check_within_a_line(const google::protobuf::Duration& time, const char* field) {
  const double seconds = static_cast<double>(time.seconds()) + time.nanos() / 1e9;
  if (time.seconds() < 0 || time.nanos() < 0 || seconds > in_seconds(cinema::longest_line))
    throw Failure(Code::invalid_argument, field, "it must be from 0 to 120 s");
}

void check_directions(const v1::FilmSceneRequest& request) {
  if (request.sequence() < 1) throw Failure(Code::invalid_argument, "sequence", "it counts from 1");
  const double aspect = request.aspect_ratio();
  const bool is_a_screen = aspect == 0 || (aspect >= narrowest_screen && aspect <= widest_screen);
  if (!is_a_screen)
    throw Failure(Code::invalid_argument, "aspect_ratio", "it must be from 0.4 to 4");
  if (request.marks_size() > most_marks)
    throw Failure(Code::invalid_argument, "marks", "there are over 100");
  if (!std::ranges::all_of(request.marks(), cinema::is_sound))
    throw Failure(Code::invalid_argument, "marks", "each number must be within 10,000 of 0");
  if (request.peaks().spans_size() > most_peaks)
    throw Failure(Code::invalid_argument, "peaks", "there are over 32");
  check_within_a_line(request.line_duration(), "line_duration");
  for (const v1::Span& peak : request.peaks().spans()) {
    check_within_a_line(peak.start(), "peaks.start");
    check_within_a_line(peak.duration(), "peaks.duration");
  }
}

cinema::Happening happening_for(const v1::FilmSceneRequest& request, const Onlooker& onlooker,
                                Resident& resident) {
  const Community& community = resident.session().community();
  if (!onlooker.role.empty()) role_in(community, onlooker.role, "role");
  // To anybody but the game, that would tell which names the story has.
  if (onlooker.is_the_game()) {
    for (const v1::Mark& mark : request.marks()) role_in(community, mark.role(), "marks.role");
  }
  const std::vector<records::Event> records = resident.facilities.store.events(
      resident.id, request.sequence() - 1, 1 + cinema::most_events_in_a_wake);
  if (records.empty() || !view_event(records.front(), onlooker))
    throw Failure(Code::not_found, "sequence", "there is no such event");
  std::optional<cinema::Happening> happening =
      cinema::happening_in(records, onlooker, *community.scenario);
  if (!happening || happening->present.empty())
    throw Failure(Code::failed_precondition, "sequence", "that event has nothing to film");
  return std::move(*happening);
}

}  // namespace

void Host::call(const v1::FilmSceneRequest& request, v1::Scene& response, Done done) {
  check_directions(request);
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&, onlooker = onlooker_in(request.role(), request.spectator())](Resident& resident) {
           const cinema::Happening happening = happening_for(request, onlooker, resident);
           response = cinema::film(happening, request, *resident.session().community().scenario);
           if (!response.has_fault()) return;
           v1::ScriptFault& fault = *response.mutable_fault();
           if (resident.is_news(fmt::format("{}:{}", fault.file(), fault.line()))) {
             spdlog::warn("community {}: {}:{}: {}", resident.id, fault.file(), fault.line(),
                          fault.message());
           }
           if (!onlooker.is_the_game()) fault.clear_message();
         });
}

}  // namespace troupe
