#include "memory/records/soundness.h"

#include <algorithm>
#include <cmath>

#include <google/protobuf/descriptor.h>

#include "memory/records/codec.h"

namespace troupe {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Reflection;

/// Over the milliseconds in 100,000 years, and far enough from overflow for any sum of a few.
constexpr std::int64_t largest_whole_number = std::int64_t{1} << 52U;
constexpr std::int64_t most_seconds = 315'576'000'000;  // As Protobuf's `Duration` has it.
constexpr std::int64_t most_nanoseconds = 999'999'999;
constexpr double largest_level = 1e15;

/// The value of a field, or the one at `index` of a repeated one.
struct Slot {
  const google::protobuf::Message& message;
  const FieldDescriptor& field;
  int index = 0;

  template <typename Single, typename Repeated>
  [[nodiscard]] auto read(Single single, Repeated repeated) const {
    const Reflection& reflection = *message.GetReflection();
    return field.is_repeated() ? (reflection.*repeated)(message, &field, index)
                               : (reflection.*single)(message, &field);
  }
};

/// An author's own numbers may be as large as she likes.
bool is_sound_level(double level, const FieldDescriptor& field) {
  const bool is_authors =
      field.name() == "number_value" || field.name() == "on_entry" || field.name() == "nearest";
  return is_authors ? !std::isnan(level) : std::abs(level) <= largest_level;
}

bool is_sound(const Slot& slot) {
  const FieldDescriptor& field = slot.field;
  const auto within = [](std::int64_t number, std::int64_t most) {
    return number >= -most && number <= most;
  };
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return is_sound_level(slot.read(&Reflection::GetDouble, &Reflection::GetRepeatedDouble),
                            field);
    case FieldDescriptor::CPPTYPE_FLOAT:
      return is_sound_level(slot.read(&Reflection::GetFloat, &Reflection::GetRepeatedFloat), field);
    case FieldDescriptor::CPPTYPE_INT32:
      return within(slot.read(&Reflection::GetInt32, &Reflection::GetRepeatedInt32),
                    most_nanoseconds);
    case FieldDescriptor::CPPTYPE_INT64:
      return within(slot.read(&Reflection::GetInt64, &Reflection::GetRepeatedInt64),
                    field.name() == "seconds" ? most_seconds : largest_whole_number);
    case FieldDescriptor::CPPTYPE_UINT64:
      return field.name() == "seed" || field.name() == "after" ||
             field.type() == FieldDescriptor::TYPE_FIXED64 ||
             slot.read(&Reflection::GetUInt64, &Reflection::GetRepeatedUInt64) <=
                 largest_whole_number;
    case FieldDescriptor::CPPTYPE_ENUM:
      return field.enum_type()->FindValueByNumber(slot.read(
                 &Reflection::GetEnumValue, &Reflection::GetRepeatedEnumValue)) != nullptr;
    default:
      return true;
  }
}

void require(bool truth, const char* otherwise) {
  if (!truth) throw DamagedRecord(otherwise);
}

}  // namespace

void check_values(const google::protobuf::Message& record) {
  const Reflection& reflection = *record.GetReflection();
  std::vector<const FieldDescriptor*> fields;
  reflection.ListFields(record, &fields);
  for (const FieldDescriptor* field : fields) {
    const int count = field->is_repeated() ? reflection.FieldSize(record, field) : 1;
    for (int index = 0; index < count; ++index) {
      if (field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
        check_values(field->is_repeated() ? reflection.GetRepeatedMessage(record, field, index)
                                          : reflection.GetMessage(record, field));
      } else if (!is_sound({record, *field, index})) {
        throw DamagedRecord(field->full_name() + " is out of range");
      }
    }
  }
}

void check_coherence(const Community& community) {
  const std::vector<Chapter>& chapters = community.scenario->chapters;
  require(community.now >= Time{} && community.now <= end_of_time + std::chrono::years(1000),
          "its time is out of range");
  require(!community.programme.current ||
              std::ranges::count(chapters, community.programme.current, &Chapter::name) > 0,
          "its episode is not one of its scenario's");

  std::vector<int> appearances(community.agents.size());
  for (const Place& place : community.places) {
    for (const Symbol role : place.present) {
      require(community.agent(role).place == place.name, "a character is in two places");
      ++appearances[community.role_index(role)];
    }
    if (!place.conversation.rite) continue;
    for (const Act& step : place.conversation.rite->steps)
      require(community.directory->is(KindId::cast, step.actor),
              "a ritual's step is for none of the cast");
  }
  require(std::ranges::count(appearances, 1) == std::ssize(appearances),
          "a character is not in just one place");

  for (const CopyOnWrite<Agent>& agent : community.agents) {
    const Tender tender = agent->call.answer.value_or(Tender{});
    for (const std::optional<Act>& act : {agent->request, agent->undertaking, tender.act})
      require(!act || act->actor == agent->name, "a character has another's act in hand");
    require(tender.urge >= 0 && tender.urge <= 1, "a program's urge is out of range");
    require(agent->call.awaited_until.value_or(Time{}) <= end_of_time,
            "a program is awaited for ever");
  }
  for (const WakeUp& due : community.wake_ups)
    require(due.time >= community.now, "something is due in the past");
}

}  // namespace troupe
