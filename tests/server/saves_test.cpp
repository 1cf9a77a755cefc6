// Export and import, deletion, and the erasure of typed text.
#include <catch2/catch.hpp>

#include "memory/session/save_file.h"
#include "tests/support/chatter.h"
#include "tests/support/hosted.h"

namespace troupe::test {
namespace {

using Catch::Contains;

std::string save_of(Hosted& hosted) {
  return hosted.call<v1::ExportCommunityResponse>("ExportCommunity", "name: 'communities/a'")
      .save();
}

Status take_up(Hosted& hosted, const std::string& save, const std::string& id = "a") {
  return hosted.ask("ImportCommunity", "community_id: " + literal(id) + "save: " + literal(save))
      .status;
}

v1::Utterance type(Hosted& hosted, const std::string& role, const std::string& text,
                   const std::string& more = "") {
  return hosted
      .call<v1::SayResponse>(
          "Say", "name: 'communities/a/agents/" + role + "' text: " + literal(text) + more)
      .utterance();
}

std::string history_in(const std::string& file) {
  return sql(file,
             "SELECT agent, number, account, line, uses_ms, fades_ms, highlight FROM episodes "
             "ORDER BY 1, 2") +
         sql(file,
             "SELECT cues.agent, number, name, period, strength FROM cues JOIN episodes ON id = "
             "episode ORDER BY 1, 2, 3, 4") +
         sql(file, "SELECT * FROM knowledge") + sql(file, "SELECT * FROM typed_lines");
}

TEST_CASE_METHOD(Hosted,
                 "a save taken in the middle of a conversation goes on as the original does") {
  const std::string story = GENERATE("party", "bullying", "orient", "dating", "town");
  create("", story);
  const std::string role = get().player_role();
  const std::string player = "name: 'communities/a/agents/" + role + "'";
  step("turns: 5");
  call("Join", player);
  step();
  ask("Say", player + " text: 'hello'");

  Hosted other;
  REQUIRE(take_up(other, save_of(*this)).message.empty());
  CHECK(other.get().DebugString() == get().DebugString());
  for (Hosted* each : {static_cast<Hosted*>(this), &other}) {
    each->step();
    each->call("Leave", player);
    each->step("turns: 60");
  }
  CHECK(other.get().state_hash() == get().state_hash());
  CHECK(other.replayed_hash() == get().state_hash());
  CHECK(texts_of(other.events()) == texts_of(events()));
  CHECK((history_in(other.file) == history_in(file)));
}

TEST_CASE_METHOD(Hosted, "a save of the first format is taken up") {
  // Made by `troupe export`, from schema-6.db. It stands for users' saves: never remake it.
  REQUIRE(
      take_up(*this, read_file(TROUPE_SOURCE_DIR "/tests/memory/format-1.save")).message.empty());
  CHECK(get().patch_count() == 1);
  CHECK(sql(file, "SELECT text FROM typed_lines") == "Cy, what about the rain?");
  CHECK(step().ok());
}

TEST_CASE_METHOD(Hosted, "a bad save is refused with its cause, and leaves nothing") {
  create("", chatter);
  step("turns: 5");
  const std::string save = save_of(*this);
  const auto without = [&](auto is_dropped) {
    const auto fill = [&](const TakeEntry& write) {
      unpack_save(save, SIZE_MAX, [&](records::SaveEntry& entry) {
        if (!entry.has_head() && !is_dropped(entry)) write(entry);
      });
    };
    return pack_save(get(), fill, SIZE_MAX);
  };
  const auto refusal_of = [&](const std::string& bytes) {
    const Status status = take_up(*this, bytes, "b");
    CHECK(status.code == Code::invalid_argument);
    return status.message;
  };
  CHECK_THAT(refusal_of(""), Contains("not a Troupe save"));
  CHECK_THAT(refusal_of(read_file(file)), Contains("not a Troupe save"));
  CHECK_THAT(refusal_of(save.substr(0, save.size() - 20)), Contains("cut short"));
  std::string flipped = save;
  flipped[save.size() - 6] ^= 1;
  CHECK_THAT(refusal_of(flipped), Contains("damaged"));
  CHECK_THAT(refusal_of(without([](auto& entry) { return entry.has_edition(); })),
             Contains("no scenario"));
  CHECK_THAT(refusal_of(without([](auto& entry) { return entry.has_event(); })),
             Contains("events are missing"));
  CHECK_THAT(refusal_of(without([](auto& entry) { return entry.part().name() == "Bo"; })),
             Contains("damaged"));
  CHECK(take_up(*this, save).code == Code::already_exists);
  CHECK(sql(file, "SELECT id FROM communities") == "a");
  CHECK(take_up(*this, without([](auto&) { return false; }), "b").ok());
}

TEST_CASE_METHOD(Hosted, "deleting a community removes its rows from every table") {
  create("", "settings: {memory.lifelike: true}" + chatter);
  step("turns: 100 request_id: 'r'");
  call("Join", "name: 'communities/a/agents/Ann'");
  type(*this, "Ann", "hello");
  token_for("spectator: true");
  std::istringstream tables(sql(file,
                                "SELECT name FROM pragma_table_list WHERE type = 'table' AND name "
                                "NOT IN ('tombstones') AND name NOT LIKE 'sqlite%'"));
  std::vector<std::string> names{std::istream_iterator<std::string>(tables), {}};
  names.emplace_back("episode_words('rain')");
  CHECK(names.size() > 10);
  const auto rows_in = [&](const std::string& table) {
    return sql(file, "SELECT count(*) FROM " + table);
  };
  for (const std::string& table : names) CHECK(table + rows_in(table) != table + "0");
  call("DeleteCommunity", "name: 'communities/a'");
  for (const std::string& table : names) CHECK(table + rows_in(table) == table + "0");
  CHECK(rows_in("tombstones") == "0");
  CHECK(bytes_on_disk().find("About rain") == std::string::npos);
}

TEST_CASE_METHOD(Hosted,
                 "one player's typed text is erased from the disk, and the story stays whole") {
  Hosted twin;
  const std::string retry = "request_id: 'r'";
  for (Hosted* each : {static_cast<Hosted*>(this), &twin}) {
    each->create("", chatter);
    for (const char* role : {"Ann", "Bo"})
      each->call("Join", fmt::format("name: 'communities/a/agents/{}'", role));
    REQUIRE(type(*each, "Ann", "Bo, zanzibar cats", retry).result() ==
            v1::Utterance::RESULT_UNDERSTOOD);
    each->step();
    type(*each, "Bo", "Cy, timbuktu rain");
    each->step("turns: 3");
    REQUIRE(type(*each, "Ann", "zanzibar!").result() == v1::Utterance::RESULT_UNKNOWN);
    type(*each, "Ann", "Cy, zanzibar rain");  // It is still waiting for its turn.
  }
  REQUIRE(bytes_on_disk().find("zanzibar") != std::string::npos);
  CHECK(call<v1::EraseTypedTextResponse>("EraseTypedText", "name: 'communities/a/agents/Ann'")
            .line_count() == 3);
  CHECK(bytes_on_disk().find("zanzibar") == std::string::npos);
  CHECK(sql(file, "SELECT text FROM typed_lines") == "Cy, timbuktu rain");
  CHECK(code_of("Say", "name: 'communities/a/agents/Ann' text: 'Bo, zanzibar cats' " + retry) ==
        Code::already_exists);

  step("turns: 9");
  twin.step("turns: 9");
  CHECK(bytes_on_disk().find("zanzibar") == std::string::npos);
  CHECK(get().state_hash() == twin.get().state_hash());
  CHECK(replayed_hash() == get().state_hash());
  CHECK(events().size() == twin.events().size());
  sql(file, "INSERT INTO episode_words (episode_words, rank) VALUES ('integrity-check', 1)");
}

TEST_CASE_METHOD(Hosted,
                 "typed text is erased from the index after its memories have gone, and a late "
                 "retry erases no more") {
  create("", chatter);
  const std::string ann = "name: 'communities/a/agents/Ann' ";
  call("Join", ann);
  call("EraseTypedText", ann + "request_id: 'early'");
  type(*this, "Ann", "Bo, zanzibar cats");
  step();
  sql(file, "DELETE FROM episodes");
  call("EraseTypedText", ann + "request_id: 'early'");
  CHECK(sql(file, "SELECT count(*) FROM typed_lines") == "1");
  call("EraseTypedText", ann);
  CHECK(
      sql(file,
          "SELECT count(*) FROM episode_words_data WHERE instr(block, CAST('zanzibar' AS BLOB))") ==
      "0");
}

TEST_CASE_METHOD(Hosted, "an erased instruction still binds a stand-in") {
  create("", "dating");
  const std::string nora = "name: 'communities/a/agents/Nora' ";
  std::string answers;
  const auto form = call<v1::Questionnaire>("GetQuestionnaire", "name: 'communities/a'");
  for (const auto& question : form.questions())
    answers += fmt::format("answers {{ question: '{}' choice: '{}' }} ", question.name(),
                           question.choices(0).name());
  call("AnswerQuestionnaire", nora + answers);
  call("InstructStandIn", nora + "text: 'stay AwAy from Theo' request_id: 'r'");
  step("turns: 20");
  REQUIRE(bytes_on_disk().find("AwAy") != std::string::npos);
  CHECK(call<v1::EraseTypedTextResponse>("EraseTypedText", nora).line_count() == 1);
  CHECK(bytes_on_disk().find("AwAy") == std::string::npos);
  CHECK(call<v1::Agent>("GetAgent", nora).stand_in().limits_size() > 0);
  CHECK(replayed_hash() == get().state_hash());
}

}  // namespace
}  // namespace troupe::test
