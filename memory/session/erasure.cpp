#include "memory/session/erasure.h"

#include <deque>

#include "memory/records/agent_record.h"

namespace troupe {
namespace {

/// Returns what was made of each of her lines that still had its text, in order.
std::deque<v1::Utterance> erase_from_events(const Archive& archive, Erasure& erasure) {
  std::deque<v1::Utterance> hearings;
  archive.each_event([&](records::Event record) {
    const v1::Event& event = record.event();
    if (event.utterance().role() == erasure.role && !event.utterance().text().empty()) {
      record.mutable_event()->mutable_utterance()->clear_text();
      hearings.push_back(event.utterance());
      hearings.back().clear_role();
    } else if (event.turn().typed() && event.turn().act().actor() == erasure.role &&
               !event.turn().line().empty()) {
      record.mutable_event()->mutable_turn()->clear_line();
    } else {
      return;
    }
    erasure.events.push_back(std::move(record));
  });
  return hearings;
}

records::Input as_heard(const records::Input::Instruct& typed, const Community& edition) {
  const Codec codec(edition);
  return codec.encode(
      Input(input::Instruct{codec.name(typed.role()), "", typed.afresh(),
                            instructions_in(edition.scenario->idiom_of_orders(), typed.text())}));
}

}  // namespace

Erasure without_typed_text(const Archive& archive, const std::string& role,
                           const Compile& compile) {
  Erasure erasure{role};
  std::deque<v1::Utterance> hearings = erase_from_events(archive, erasure);
  std::int64_t patches = 0;
  std::optional<Community> edition;  // The one in force, once it has been needed.
  archive.each_input([&](std::int64_t position, records::JournalEntry entry) {
    records::Input& input = *entry.mutable_input();
    if (input.has_patch()) {
      ++patches;
      edition.reset();
    } else if (input.say().role() == role && !input.say().text().empty()) {
      input.mutable_say()->clear_text();
      if (!hearings.empty()) {  // Each line that was taken has its utterance.
        *input.mutable_say()->mutable_heard() = std::move(hearings.front());
        hearings.pop_front();
      }
      erasure.inputs[position] = std::move(input);
    } else if (input.instruct().role() == role && !input.instruct().text().empty()) {
      if (!edition) edition = found_community(compile(archive.edition(patches)), 0);
      erasure.inputs[position] = as_heard(input.instruct(), *edition);
    }
  });
  return erasure;
}

std::optional<SnapshotPart> without_waiting_words(const Community& community,
                                                  const std::string& role) {
  const Codec codec(community);
  if (!community.directory->member(KindId::cast, role)) return std::nullopt;
  Agent agent = community.agent(codec.name(role));
  if (agent.typing.words.value_or("").empty()) return std::nullopt;
  agent.typing.words = "";
  return SnapshotPart{"agent", role, encode_agent(codec, agent)};
}

}  // namespace troupe
