#include "memory/records/snapshot.h"

#include <fmt/core.h>

#include "memory/records/agent_record.h"
#include "memory/records/arc_record.h"
#include "memory/records/wire.h"

namespace troupe {
namespace {

std::string encode_core(const Codec& codec, const Community& community) {
  records::Core record;
  record.set_seed(community.seed);
  record.set_now(milliseconds_of(community.now));
  record.set_turn(community.turn);
  record.set_events(community.events);
  record.set_ended(community.ended);
  std::string bytes = record.SerializeAsString();
  append_facts(codec, community.world, records::Core::kWorldFieldNumber, bytes);
  record.Clear();
  record.set_episode(codec.text(community.programme.current));
  for (const auto& [chapter, times] : community.programme.begun) {
    records::Core::Episode& stored = *record.add_episodes_begun();
    stored.set_name(codec.text(chapter));
    stored.set_times(times);
  }
  record.set_turns_before_episode(community.programme.turns_before);
  for (std::size_t index = 0; index < community.arcs.size(); ++index) {
    *record.add_arcs() = encode_progress(codec, codec.scenario.arcs[index], community.arcs[index]);
  }
  codec.encode_all(community.players_marks.standing.all(), *record.mutable_players_marks());
  codec.encode_all(community.players_marks.last_shifts.all(),
                   *record.mutable_players_last_shifts());
  for (const WakeUp& wake_up : community.wake_ups) {
    if (!wake_up.agent) continue;  // An auction's is stored with its place.
    records::Undertaking& stored = *record.add_undertakings();
    stored.set_agent(codec.text(community.agents[*wake_up.agent]->name));
    stored.set_place(codec.text(community.places[wake_up.place].name));
    stored.set_ends_at(milliseconds_of(wake_up.time));
  }
  record.AppendToString(&bytes);
  return bytes;
}

void restore(const Codec& codec, const records::Core& record, Community& community) {
  community.seed = record.seed();
  community.now = time_at(record.now());
  community.turn = record.turn();
  community.events = record.events();
  community.ended = record.ended();
  community.programme = {codec.name(record.episode()), record.turns_before_episode()};
  codec.attempt_each("count of an episode", record.episodes_begun(), [&](const auto& stored) {
    const Symbol chapter = codec.name(stored.name());
    community.programme.begun[chapter] = stored.times();
  });
  community.world = {};
  codec.attempt_each("fact", record.world(),
                     [&](const v1::Fact& fact) { community.world.set(codec.decode(fact)); });
  codec.attempt_each("arc", record.arcs(), [&](const records::Core::Arc& stored) {
    const std::size_t index = position_of(codec, codec.scenario.arcs, stored.name());
    restore_progress(codec, codec.scenario.arcs[index], stored, community.arcs[index]);
  });
  PlayersMarks& marks = community.players_marks;
  codec.attempt_each("player's mark", record.players_marks(),
                     [&](const v1::Belief& mark) { marks.standing.set(codec.decode(mark)); });
  codec.attempt_each("player's mark", record.players_last_shifts(),
                     [&](const v1::Belief& shift) { marks.last_shifts.set(codec.decode(shift)); });
  codec.attempt_each("act under way", record.undertakings(), [&](const auto& stored) {
    community.wake_ups.insert({time_at(stored.ends_at()),
                               position_of(codec, community.places, stored.place()),
                               position_of(codec, codec.scenario.cast, stored.agent())});
  });
}

records::Rite encode_rite(const Codec& codec, const Rite& rite) {
  records::Rite record;
  *record.mutable_event() = codec.encode(rite.event);
  record.set_culture(codec.text(rite.culture));
  codec.encode_all(rite.steps, *record.mutable_steps());
  record.set_until(milliseconds_of(rite.until));
  if (rite.chorus) *record.mutable_chorus() = codec.encode(*rite.chorus);
  codec.encode(rite.joined, *record.mutable_joined());
  return record;
}

Rite decode_rite(const Codec& codec, const records::Rite& record) {
  if (record.steps().empty()) throw DamagedRecord("a ritual under way has no step to come");
  Rite rite{.event = codec.decode(record.event()),
            .culture = codec.name(record.culture()),
            .until = time_at(record.until()),
            .joined = codec.decode(record.joined())};
  for (const v1::Act& step : record.steps()) rite.steps.push_back(codec.decode_intended(step));
  if (record.has_chorus()) rite.chorus = codec.decode(record.chorus());
  return rite;
}

records::Place encode_place(const Codec& codec, const Place& place) {
  records::Place record;
  codec.encode(place.present, *record.mutable_present());
  for (const Debt& debt : place.conversation.debts) {
    records::Place::Debt& stored = *record.add_debts();
    stored.set_debtor(codec.text(debt.debtor));
    *stored.mutable_cause() = codec.encode(debt.cause);
    stored.set_turns_left(debt.turns_left);
  }
  for (const auto& [player, missed_waits] : place.conversation.missed_waits) {
    records::Place::Silence& stored = *record.add_silences();
    stored.set_player(codec.text(player));
    stored.set_missed_waits(missed_waits);
  }
  if (place.conversation.rite)
    *record.mutable_rite() = encode_rite(codec, *place.conversation.rite);
  record.set_dozing(place.dozing);
  record.set_free_at(milliseconds_of(place.free_at));
  if (place.auction_at) record.set_auction_at(milliseconds_of(*place.auction_at));
  codec.encode(place.awaited, *record.mutable_awaited());
  record.mutable_used_wordings()->Add(place.used_wordings.begin(), place.used_wordings.end());
  return record;
}

std::vector<Symbol> roles_among(const Codec& codec, const Codec::Names& texts) {
  std::vector<Symbol> roles;
  codec.attempt_each("presence", texts, [&](const std::string& text) {
    roles.push_back(codec.member(KindId::cast, text));
  });
  return roles;
}

void restore(const Codec& codec, const records::Place& record, Community& community,
             std::size_t index) {
  Place& place = community.places[index];
  place.present = roles_among(codec, record.present());
  codec.attempt_each("reply owed", record.debts(), [&](const records::Place::Debt& debt) {
    place.conversation.debts.push_back(
        {codec.member(KindId::cast, debt.debtor()), codec.decode(debt.cause()), debt.turns_left()});
  });
  for (const records::Place::Silence& silence : record.silences()) {
    if (const Symbol player = codec.detail(silence.player()))
      place.conversation.missed_waits[player] = silence.missed_waits();
  }
  place.free_at = time_at(record.free_at());
  place.awaited = roles_among(codec, record.awaited());
  place.used_wordings.assign(record.used_wordings().begin(), record.used_wordings().end());
  if (record.has_auction_at()) schedule_auction(community, index, time_at(record.auction_at()));
  place.dozing = record.dozing();
  if (record.has_rite()) {
    codec.attempt("ritual under way",
                  [&] { place.conversation.rite = decode_rite(codec, record.rite()); });
  }
}

void restore(const Codec& codec, const SnapshotPart& part, Community& community) {
  if (part.kind == "core") {
    restore(codec, parse_record<records::Core>(part.bytes), community);
  } else if (part.kind == "place") {
    codec.attempt("place", [&] {
      restore(codec, parse_record<records::Place>(part.bytes), community,
              position_of(codec, community.places, part.name));
    });
  } else {
    codec.attempt("character", [&] {
      const Symbol name = codec.member(KindId::cast, part.name);
      community.edit_agent(name) =
          decode_agent(codec, parse_record<records::Agent>(part.bytes), name);
    });
  }
}

}  // namespace

std::vector<SnapshotPart> take_snapshot(const Community& community, const Community* earlier) {
  const Codec codec(community);
  std::vector<SnapshotPart> parts{{"core", "", encode_core(codec, community)}};
  for (std::size_t index = 0; index < community.places.size(); ++index) {
    const Place& place = community.places[index];
    if (earlier != nullptr && earlier->places[index] == place) continue;
    parts.push_back(
        {"place", codec.text(place.name), encode_place(codec, place).SerializeAsString()});
  }
  for (std::size_t index = 0; index < community.agents.size(); ++index) {
    const Agent& agent = *community.agents[index];
    // Agents are copied on write, so one that has not been touched is the very same object.
    if (earlier != nullptr && &*earlier->agents[index] == &agent) continue;
    parts.push_back({"agent", codec.text(agent.name), encode_agent(codec, agent)});
  }
  return parts;
}

Community restore_snapshot(std::shared_ptr<const Scenario> scenario,
                           std::span<const SnapshotPart> parts, Losses* losses) {
  Community community = found_community(std::move(scenario), 0);
  if (losses == nullptr && parts.size() != 1 + community.places.size() + community.agents.size()) {
    throw DamagedRecord("parts of the snapshot are missing");
  }
  for (const SnapshotPart& part : parts) restore({community, losses, part.name}, part, community);
  for (std::size_t index = 0; index < community.agents.size(); ++index) {
    if (community.agents[index]->controller == Controller::program)
      community.programs.insert(index);
  }
  return community;
}

std::string state_hash(const Community& community) {
  std::string digests;
  for (const SnapshotPart& part : take_snapshot(community)) {
    digests += fmt::format("{}{:016x}", part.name, fingerprint(part.bytes));
  }
  return fmt::format("{:016x}", fingerprint(digests));
}

}  // namespace troupe
