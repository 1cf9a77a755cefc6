// The host's calls about stand-ins and recaps.
#include <fmt/core.h>

#include "agents/community/handover.h"
#include "agents/community/narrator.h"
#include "agents/community/recap.h"
#include "agents/community/recap_plan.h"
#include "agents/language/writer.h"
#include "agents/standin/training.h"
#include "memory/records/stand_in_record.h"
#include "server/host/host.h"

namespace troupe {
namespace {

/// Fills in the message's `text` and `wording`.
template <typename Message>
void encode_line(const Codec& codec, const Line& line, Message& message) {
  message.set_text(line.text);
  if (line.wording != nullptr) *message.mutable_wording() = codec.encode(line);
}

v1::Questionnaire questionnaire_of(const Community& community) {
  const Codec codec(community);
  const Scene scene(community, 0);
  const Narrator narrator(scene);
  UsedWordings unrecorded;
  Writer writer(codec.scenario.script, narrator, Dice(community.seed, Purpose::wording),
                unrecorded);
  v1::Questionnaire questionnaire;
  for (std::size_t index = 0;
       const SurveyQuestion& question : codec.scenario.rules.stand_ins.questions) {
    const Script::Question& words = codec.scenario.script.questionnaire[index++];
    v1::Questionnaire::Question& shown = *questionnaire.add_questions();
    shown.set_name(codec.text(question.name));
    shown.set_optional(question.optional);
    encode_line(codec, writer.write(words.words, {}), shown);
    for (std::size_t answer = 0; answer < question.answers.size(); ++answer) {
      v1::Questionnaire::Choice& choice = *shown.add_choices();
      choice.set_name(codec.text(question.answers[answer].name));
      encode_line(codec, writer.write(words.answers[answer], {}), choice);
    }
  }
  return questionnaire;
}

/// Her earlier answers, with those of the request on top.
AnswerSheet sheet_in(const Community& community, Symbol role,
                     const v1::AnswerQuestionnaireRequest& request) {
  const StandInNature& nature = community.scenario->rules.stand_ins;
  if (nature.inner_states.empty())
    throw Failure(Code::failed_precondition, "name", "the story has no stand-ins");
  const auto complain = [&](std::size_t question, std::string_view fault) {
    const std::string& name = community.directory->text(nature.questions[question].name);
    return Failure(Code::invalid_argument, "answers",
                   fmt::format("the question \"{}\" {}", name, fault));
  };
  const std::optional<StandIn>& stand_in = community.agent(role).stand_in;
  AnswerSheet sheet = stand_in ? stand_in->profile->answers : AnswerSheet(nature.questions.size());
  std::vector<bool> answered(sheet.size());
  for (const v1::Answer& answer : request.answers()) {
    const std::size_t question =
        choose(community, names_of(nature.questions), answer.question(), "answers", "question");
    if (answered[question]) throw complain(question, "is answered twice");
    if (answer.choice().empty()) throw complain(question, "has no answer");
    answered[question] = true;
    sheet[question] =
        choose(community, names_of(nature.questions[question].answers), answer.choice(), "answers",
               fmt::format("answer to the question \"{}\"", answer.question()));
  }
  if (const auto missing = first_unanswered(nature, sheet))
    throw complain(*missing, "has no answer");
  return sheet;
}

v1::StandIn stand_in_of(Resident& resident, Symbol role) {
  const Community& community = resident.session().community();
  return describe_stand_in(Codec(community), community.agent(role).stand_in.value(), community.now);
}

v1::Recap recap_of(const Community& community, Symbol role, const Autobiography& autobiography) {
  const Codec codec(community);
  const Debriefing& span = community.agent(role).debriefing;
  std::vector<Episode> candidates;
  for (const v1::Memory& memory :
       autobiography.weightiest(static_cast<std::int64_t>(span.after),
                                static_cast<std::int64_t>(span.last), recap_candidates)) {
    if (const auto episode = unless_outdated([&] { return codec.decode(memory, role); }))
      candidates.push_back(*episode);
  }
  v1::Recap recap;
  *recap.mutable_start_time() = encode_time(span.since);
  *recap.mutable_end_time() = encode_time(span.until);
  for (const Sentence& sentence : tell_recap(community, role, std::move(candidates))) {
    v1::Recap::Sentence& shown = *recap.add_sentences();
    shown.set_sort(static_cast<v1::Recap::Sentence::Sort>(static_cast<int>(sentence.sort) + 1));
    encode_line(codec, sentence.line, shown);
    for (const std::uint64_t number : sentence.memories)
      shown.add_memories(static_cast<std::int64_t>(number));
    shown.set_subject(codec.text(sentence.subject));
    recap.mutable_text()->append((recap.text().empty() ? "" : " ") + sentence.line.text);
  }
  return recap;
}

}  // namespace

void Host::call(const v1::GetQuestionnaireRequest& request, v1::Questionnaire& response,
                Done done) {
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&](Resident& resident) { response = questionnaire_of(resident.session().community()); });
}

void Host::call(const v1::AnswerQuestionnaireRequest& request, v1::StandIn& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done),
         [&, this, name](Resident& resident) {
           const Community& community = resident.session().community();
           const Symbol role = role_in(community, name.role, "name");
           resident.step_aside(
               trainings_,
               [&community, role, sheet = sheet_in(community, role, request)] {
                 return train_for(community, role, sheet);
               },
               [&response, role](Resident& same, std::shared_ptr<const Profile> profile) {
                 same.take(input::Train{role, std::move(profile)});
                 response = stand_in_of(same, role);
               });
         });
}

void Host::call(const v1::InstructStandInRequest& request, v1::StandIn& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done), [&, name](Resident& resident) {
    const Symbol role = role_in(resident.session().community(), name.role, "name");
    resident.take(input::Instruct{role, request.text(), request.afresh()});
    response = stand_in_of(resident, role);
  });
}

void Host::call(const v1::TellRecapRequest& request, v1::Recap& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done),
         [&, this, name](Resident& resident) {
           const Symbol role = role_in(resident.session().community(), name.role, "name");
           resident.take(input::Debrief{role, request.again()});
           response = recap_of(resident.session().community(), role,
                               store_.autobiography(name.community, name.role));
         });
}

}  // namespace troupe
