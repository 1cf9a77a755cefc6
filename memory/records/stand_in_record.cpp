#include "memory/records/stand_in_record.h"

#include <utility>

#include "agents/standin/inner_life.h"

namespace troupe {
namespace {

template <typename Message>
using Repeated = google::protobuf::RepeatedPtrField<Message>;

const StandInNature& nature_in(const Codec& codec) { return codec.scenario.rules.stand_ins; }

void encode_answers(const Codec& codec, const AnswerSheet& sheet, Repeated<v1::Answer>& answers) {
  for (std::size_t index = 0; index < sheet.size(); ++index) {
    const std::optional<std::uint32_t> choice = sheet[index];
    if (!choice) continue;
    const SurveyQuestion& question = nature_in(codec).questions[index];
    v1::Answer& answer = *answers.Add();
    answer.set_question(codec.text(question.name));
    answer.set_choice(codec.text(question.answers[*choice].name));
  }
}

void encode_states(const Codec& codec, std::span<const double> levels,
                   Repeated<v1::InnerState>& states) {
  const std::vector<Symbol>& names = nature_in(codec).inner_states;
  for (std::size_t index = 0; index < std::min(names.size(), levels.size()); ++index) {
    v1::InnerState& state = *states.Add();
    state.set_name(codec.text(names[index]));
    state.set_level(levels[index]);
  }
}

/// For a record or a resource.
template <typename Message>
void encode_instructions(const Codec& codec, const StandIn& stand_in, Message& message) {
  for (const Order& order : stand_in.orders)
    codec.encode_all(order, *message.add_orders()->mutable_acts());
  codec.encode_all(stand_in.limits, *message.mutable_limits());
}

}  // namespace

records::Profile encode_profile(const Codec& codec, const Profile& profile) {
  records::Profile record;
  encode_answers(codec, profile.answers, *record.mutable_answers());
  record.mutable_rest_levels()->Add(profile.rest.begin(), profile.rest.end());
  record.set_hidden_units(profile.network.hidden);
  record.mutable_weights()->Add(profile.network.weights.begin(), profile.network.weights.end());
  record.set_converged(profile.convergence.reached);
  record.set_error(profile.convergence.error);
  return record;
}

std::shared_ptr<const Profile> decode_profile(const Codec& codec, const records::Profile& record) {
  const StandInNature& nature = nature_in(codec);
  Profile profile{.answers = AnswerSheet(nature.questions.size()),
                  .network = {static_cast<std::uint32_t>(nature.inputs()),
                              record.hidden_units(),
                              static_cast<std::uint32_t>(nature.outputs()),
                              {record.weights().begin(), record.weights().end()}},
                  .convergence = {record.converged(), record.error()}};
  if (std::cmp_not_equal(record.rest_levels_size(), dimensions) ||
      record.hidden_units() > max_hidden_units || nature.inner_states.empty()) {
    throw DamagedRecord("the story has no such stand-ins");
  }
  codec.attempt("training", [&] {
    if (profile.network.weights.size() == profile.network.size()) return;
    profile.network.weights.assign(profile.network.size(), 0);
    throw DamagedRecord("the stand-in's network does not fit the story");
  });
  std::ranges::copy(record.rest_levels(), profile.rest.begin());
  codec.attempt_each("answer", record.answers(), [&](const v1::Answer& answer) {
    const std::uint32_t question = position_of(codec, nature.questions, answer.question());
    profile.answers[question] =
        position_of(codec, nature.questions[question].answers, answer.choice());
  });
  return std::make_shared<const Profile>(std::move(profile));
}

records::StandIn encode_stand_in(const Codec& codec, const StandIn& stand_in) {
  records::StandIn record;
  *record.mutable_profile() = encode_profile(codec, *stand_in.profile);
  encode_states(codec, stand_in.levels, *record.mutable_levels());
  record.set_since(milliseconds_of(stand_in.since));
  record.set_last_spell(stand_in.last_spell);
  encode_instructions(codec, stand_in, record);
  record.set_uninvited(stand_in.uninvited);
  return record;
}

StandIn decode_stand_in(const Codec& codec, const records::StandIn& record) {
  StandIn stand_in{.profile = decode_profile(codec, record.profile()),
                   .since = time_at(record.since()),
                   .last_spell = record.last_spell(),
                   .uninvited = record.uninvited()};
  codec.attempt_each("inner state", record.levels(), [&](const v1::InnerState& state) {
    stand_in.levels[codec.inner_state(state.name())] = state.level();
  });
  for (const v1::StandIn::Order& stored : record.orders()) {
    Order order;
    codec.decode_each("order", stored.acts(), order);
    if (!order.empty()) stand_in.orders.push_back(std::move(order));
  }
  codec.decode_each("limit", record.limits(), stand_in.limits);
  return stand_in;
}

v1::StandIn describe_stand_in(const Codec& codec, const StandIn& stand_in, Time now) {
  const Profile& profile = *stand_in.profile;
  v1::StandIn resource;
  encode_answers(codec, profile.answers, *resource.mutable_answers());
  encode_states(codec, profile.rest, *resource.mutable_rest_levels());
  encode_states(codec, levels_at(stand_in, nature_in(codec), now), *resource.mutable_levels());
  encode_instructions(codec, stand_in, resource);
  resource.set_hidden_units(static_cast<std::int32_t>(profile.network.hidden));
  resource.set_converged(profile.convergence.reached);
  resource.set_error(profile.convergence.error);
  return resource;
}

}  // namespace troupe
