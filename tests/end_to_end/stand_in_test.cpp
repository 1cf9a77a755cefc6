// Stand-ins and recaps, through the server and the terminal client.
#include <map>
#include <optional>
#include <set>

#include <catch2/catch.hpp>

#include "tests/end_to_end/support/client.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

using Catch::Contains;
using Sentence = v1::Recap::Sentence;

const std::string town = "community_id: 't' community {scenario {story: 'dating'} seed: 3}";
const std::string nora = "name: 'communities/t/agents/Nora' ";

std::string answer(const std::string& question, const std::string& choice) {
  return "answers {question: '" + question + "' choice: '" + choice + "'} ";
}

std::map<std::int64_t, v1::Memory> memories_of_nora(Client& client) {
  std::map<std::int64_t, v1::Memory> memories;
  std::string token;
  do {
    const auto page = client.call(
        &Stub::ListMemories, "parent: 'communities/t/agents/Nora' page_token: '" + token + "'");
    for (const v1::Memory& memory : page.memories()) memories[memory.number()] = memory;
    token = page.next_page_token();
  } while (!token.empty());
  return memories;
}

/// Any name that went into the slots, however deep in phrases.
void add_names(const v1::Wording& wording, std::set<std::string>& names) {
  for (const v1::Wording::Slot& slot : wording.slots()) {
    names.insert(slot.names().begin(), slot.names().end());
    add_names(slot.phrase(), names);
  }
}

void check_event(const Sentence& sentence, const v1::Memory& memory) {
  CHECK((sentence.sort() == Sentence::SORT_DID) == (memory.act().actor() == "Nora"));
  const auto& slots = sentence.wording().slots();
  const auto account = std::ranges::find(slots, "account", &v1::Wording::Slot::name);
  REQUIRE(account != slots.end());
  CHECK_THAT(account->phrase().id(), Catch::StartsWith("accounts." + memory.act().action() + "."));
  std::set<std::string> names;
  add_names(sentence.wording(), names);
  for (const std::string& known : {memory.act().actor(), memory.place()}) names.erase(known);
  for (const v1::Argument& argument : memory.act().arguments()) names.erase(argument.value());
  CHECK(names.empty());
}

void check_claim(const Sentence& sentence, const v1::Memory& memory) {
  if (sentence.sort() == Sentence::SORT_MEANT) {
    CHECK(sentence.subject() == memory.purpose());
  } else if (sentence.sort() == Sentence::SORT_FELT) {
    CHECK(sentence.subject() == memory.feeling());
  } else if (sentence.sort() == Sentence::SORT_STATE) {
    const auto state =
        std::ranges::find(memory.inner_states(), sentence.subject(), &v1::InnerState::name);
    REQUIRE(state != memory.inner_states().end());
    CHECK(std::abs(state->level()) >= 0.5);
  } else {
    check_event(sentence, memory);
  }
}

TEST_CASE("a player answers, leaves for a week, and after a restart gets a recap of true memories",
          "[api]") {
  const Folder folder;
  std::optional<ServerProcess> server(folder / "troupe.db");
  std::optional<Client> client(server->api);
  client->call(&Stub::CreateCommunity, town);
  client->call(&Stub::Join, nora);
  std::string answers;
  const auto questionnaire = client->call(&Stub::GetQuestionnaire, "name: 'communities/t'");
  REQUIRE(questionnaire.questions_size() == 12);
  for (const auto& question : questionnaire.questions())
    answers += answer(question.name(), question.choices(0).name());
  CHECK(client->call(&Stub::AnswerQuestionnaire, nora + answers).converged());
  CHECK(client->call(&Stub::InstructStandIn, nora + "text: 'stay away from Theo'").limits_size() >
        0);
  client->call(&Stub::Leave, nora);
  for (int day = 0; day < 7; ++day)
    client->call(&Stub::PassTime, "name: 'communities/t' duration {seconds: 86400}");

  server.emplace(folder / "troupe.db");
  client.emplace(server->api);
  client->call(&Stub::Join, nora);
  const v1::Recap recap = client->call(&Stub::TellRecap, nora + "request_id: 'first'");
  CAPTURE(recap.text());
  CHECK(recap.end_time().seconds() == std::chrono::seconds(std::chrono::weeks(1)).count());
  CHECK(recap.text().size() < 1500);
  REQUIRE(recap.sentences_size() > 10);
  const std::map<std::int64_t, v1::Memory> memories = memories_of_nora(*client);
  for (int index = 1; index + 1 < recap.sentences_size(); ++index) {
    const Sentence& sentence = recap.sentences(index);
    CAPTURE(sentence.text());
    REQUIRE_FALSE(sentence.memories().empty());
    for (const std::int64_t number : sentence.memories()) REQUIRE(memories.contains(number));
    check_claim(sentence, memories.at(sentence.memories(0)));
  }

  const v1::Recap again = client->call(&Stub::TellRecap, nora + "again: true");
  CHECK(again.text() != recap.text());
  const auto facts_of = [](v1::Recap telling) {
    telling.clear_text();
    for (Sentence& sentence : *telling.mutable_sentences()) {
      sentence.clear_text();
      sentence.clear_wording();
    }
    return telling.DebugString();
  };
  CHECK(facts_of(again) == facts_of(recap));
  CHECK(client->call(&Stub::TellRecap, nora + "request_id: 'first'").text() == recap.text());
  CHECK(client->call(&Stub::TellRecap, nora).sentences_size() == 2);
}

TEST_CASE("wrong answers are refused by the question's name, and the old profile stays", "[api]") {
  const Folder folder;
  const ServerProcess server(folder / "troupe.db");
  Client client(server.api);
  client.call(&Stub::CreateCommunity, "community_id: 'p' community {scenario {story: 'party'}}");
  const std::string karin = "name: 'communities/p/agents/Karin' ";
  const auto refusal_of = [&](const std::string& answers) {
    const grpc::Status status = client.status_of(&Stub::AnswerQuestionnaire, karin + answers);
    CHECK(status.error_code() == grpc::INVALID_ARGUMENT);
    return status.error_message();
  };
  const std::string three =
      answer("rain", "cosy") + answer("queue", "drift") + answer("trip", "usual");
  CHECK(refusal_of(three) == "answers: the question \"order\" has no answer");
  CHECK_FALSE(client.call(&Stub::GetAgent, karin).has_stand_in());
  CHECK(client.status_of(&Stub::InstructStandIn, karin + "text: 'gossip'").error_code() ==
        grpc::FAILED_PRECONDITION);

  const v1::StandIn first =
      client.call(&Stub::AnswerQuestionnaire, karin + three + answer("order", "eat_it"));
  const std::string typical = answer("rain", "typical");
  CHECK_THAT(refusal_of(typical + answer("snow", "cosy")),
             Contains("no question is called \"snow\""));
  CHECK_THAT(refusal_of(typical + answer("trip", "mars")),
             Contains("question \"trip\" is called \"mars\""));
  CHECK_THAT(refusal_of(typical + answer("row", "")), Contains("\"row\" has no answer"));
  CHECK_THAT(refusal_of(typical + typical), Contains("\"rain\" is answered twice"));
  CHECK(client.call(&Stub::GetAgent, karin).stand_in().DebugString() == first.DebugString());

  const v1::StandIn second =
      client.call(&Stub::AnswerQuestionnaire, karin + typical + answer("row", "wait"));
  CHECK(second.answers_size() == 5);
  CHECK(second.rest_levels(0).level() == -first.rest_levels(0).level());
}

TEST_CASE("a character with no stand-in, in a story with no words for it, gives a bare recap",
          "[api]") {
  const Folder folder;
  const ServerProcess server(folder / "troupe.db");
  Client client(server.api);
  client.call(&Stub::CreateCommunity,
              "community_id: 'b' community {scenario {story: 'bullying'} seed: 1}");
  client.call(&Stub::StepCommunity, "name: 'communities/b' turns: 1000");
  CHECK_THAT(client.call(&Stub::TellRecap, "name: 'communities/b/agents/John'").text(),
             Contains("Luke"));
  CHECK(client.call(&Stub::GetQuestionnaire, "name: 'communities/b'").questions().empty());
}

TEST_CASE("play asks the questions, takes orders, and gives a recap of an absence") {
  const Folder folder;
  const std::vector<std::string> play{"play", "dating", "--seed", "3", "--db", folder / "game.db"};
  const Finished game =
      run_troupe(play, "9\n2\n" + std::string(11, '\n') +
                           "/order no kissing\n/order juggle\n/away soon\n/away 2d\nq\n");
  CHECK(game.exit_code == 0);
  CHECK_THAT(game.out, Contains("Type a number from 1 to 2") &&
                           Contains("Your stand-in is ready") &&
                           Contains("Never: kiss; kiss back") && Contains("no order or limit") &&
                           Contains("Say for how long") && Contains("Saturday"));
  const Finished later = run_troupe(play, "/order\nq\n");
  CHECK_THAT(later.out, Contains("Never: kiss") && !Contains("These questions"));
}

TEST_CASE("a script that has fallen silent can still quit once its stand-in has taken over") {
  const Finished game =
      run_troupe({"play", "dating", "--seed", "1"}, std::string(12 + 12, '\n') + "q\n");
  CHECK_THAT(game.out, Contains("Your stand-in takes over"));
  CHECK_THAT(game.err, Contains("left after"));
}

}  // namespace
}  // namespace troupe::test
