#include "memory/session/saves.h"

#include <set>

#include "memory/records/codec.h"
#include "memory/records/resources.h"
#include "memory/records/soundness.h"
#include "memory/session/stored_session.h"

namespace troupe {
namespace {

using Entry = records::SaveEntry;

void file_entry(Entry& entry, Changes& changes) {
  switch (entry.kind_case()) {
    case Entry::kHead:
      return changes.summary.Swap(entry.mutable_head()->mutable_summary());
    case Entry::kEdition:
      return changes.editions.push_back(std::move(*entry.mutable_edition()));
    case Entry::kPart:
      return changes.snapshot.push_back(
          {entry.part().kind(), entry.part().name(), entry.part().record()});
    case Entry::kJournal:
      return changes.journal.push_back(std::move(*entry.mutable_journal()));
    case Entry::kEvent:
      return changes.events.push_back(std::move(*entry.mutable_event()));
    case Entry::kEpisode:
      return changes.episodes.push_back(std::move(*entry.mutable_episode()));
    case Entry::kKnowledge:
      return changes.knowledge.push_back(std::move(*entry.mutable_knowledge()));
    default:
      throw DamagedRecord("an entry is of an unknown kind");
  }
}

void check_parts(std::span<const SnapshotPart> parts) {
  std::set<std::pair<std::string, std::string>> seen;
  for (const SnapshotPart& part : parts) {
    if (part.kind == "core" && part.name.empty()) {
      check_values(parse_record<records::Core>(part.bytes));
    } else if (part.kind == "place") {
      check_values(parse_record<records::Place>(part.bytes));
    } else if (part.kind == "agent") {
      check_values(parse_record<records::Agent>(part.bytes));
    } else {
      throw DamagedRecord("a part of the snapshot is of an unknown kind");
    }
    if (!seen.emplace(part.kind, part.name).second)
      throw DamagedRecord("a part of the snapshot comes twice");
  }
}

/// What is written later must not clash with what the save brings.
void check_history(const Changes& changes, const Community& community) {
  std::uint64_t sequence = 0;
  for (const records::Event& record : changes.events) {
    if (std::cmp_not_equal(record.event().sequence(), ++sequence))
      throw DamagedRecord("its events are out of order");
  }
  if (sequence != community.events) throw DamagedRecord("events are missing");
  const auto patches = std::ranges::count_if(
      changes.journal,
      [](const records::JournalEntry& entry) { return entry.input().has_patch(); });
  if (patches + 1 != std::ssize(changes.editions))
    throw DamagedRecord("its patches do not match its editions");
}

void check_autobiographies(const Changes& changes, const Community& community) {
  const Codec codec(community);
  const auto check_number = [&](const std::string& agent, std::int64_t number) {
    const std::uint64_t last = community.agent(codec.member(KindId::cast, agent)).memory.episodes;
    if (number < 1 || std::cmp_greater(number, last))
      throw DamagedRecord("a memory's number is out of range");
  };
  std::pair<std::string, std::int64_t> previous;
  for (const records::Remembered& row : changes.episodes) {
    std::pair key(row.agent(), row.memory().number());
    check_number(key.first, key.second);
    if (key <= previous) throw DamagedRecord("its memories are out of order");
    previous = std::move(key);
    std::set<std::pair<std::string, std::int64_t>> cues;
    for (const records::Remembered::Cue& cue : row.cues()) {
      if (!cues.emplace(cue.name(), cue.period()).second) throw DamagedRecord("a cue comes twice");
    }
  }
  for (const records::Learned& row : changes.knowledge)
    check_number(row.agent(), row.knowledge().number());
}

/// Only the clock and the pace are taken on trust.
v1::Community summary_for(const Changes& changes, const Community& community) {
  const double pace = changes.summary.pace();
  if (pace < slowest_pace || pace > fastest_pace) throw DamagedRecord("its pace is out of range");
  v1::Community summary = stepped_resource(changes.community);
  if (changes.summary.clock() == v1::Community::CLOCK_LIVE)
    summary.set_clock(v1::Community::CLOCK_LIVE);
  summary.set_pace(pace);
  summary.set_patch_count(static_cast<std::int32_t>(changes.editions.size() - 1));
  summarize(community, summary);
  return summary;
}

}  // namespace

std::string export_save(const Archive& archive, std::size_t most_bytes) {
  const auto fill = [&](const TakeEntry& write) {
    Entry entry;
    const auto write_as = [&]<typename Record>(Record* (Entry::*slot)()) {
      return [&, slot](Record record) {
        *(entry.*slot)() = std::move(record);
        write(entry);
      };
    };
    archive.each_edition(write_as(&Entry::mutable_edition));
    archive.each_part([&](const SnapshotPart& part) {
      entry.mutable_part()->set_kind(part.kind);
      entry.mutable_part()->set_name(part.name);
      entry.mutable_part()->set_record(part.bytes);
      write(entry);
    });
    archive.each_input([&](std::int64_t /*position*/, records::JournalEntry input) {
      write_as (&Entry::mutable_journal)(std::move(input));
    });
    archive.each_event(write_as(&Entry::mutable_event));
    archive.each_episode(write_as(&Entry::mutable_episode));
    archive.each_knowledge(write_as(&Entry::mutable_knowledge));
  };
  return pack_save(archive.summary(), fill, most_bytes);
}

Imported import_save(std::string_view save, const std::string& id, std::size_t most_memory,
                     const Compile& compile) {
  Changes changes{.community = id, .founds = true};
  try {
    unpack_save(save, most_memory, [&](Entry& entry) {
      // An event's numbers are only ever passed on.
      if (!entry.has_event()) check_values(entry);
      file_entry(entry, changes);
    });
    if (changes.editions.empty()) throw DamagedRecord("it has no scenario");
    check_parts(changes.snapshot);
    const Community community =
        restore_snapshot(compile(changes.editions.back()), changes.snapshot);
    check_coherence(community);
    check_history(changes, community);
    check_autobiographies(changes, community);
    changes.summary = summary_for(changes, community);
    return {std::move(changes), community.scenario};
  } catch (const DamagedRecord& damage) {
    throw BadSave(std::string("it is damaged: ") + damage.what());
  }
}

}  // namespace troupe
