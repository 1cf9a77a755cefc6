// What a recap picks, and how it words it.
#include "agents/community/recap.h"

#include <catch2/catch.hpp>

#include "agents/community/recap_plan.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

const std::string fair = R"yaml(
import: stand_in
cast: {Ann: , Bo: }
actions: {ride: , win: , nap: , trip: }
motives: {thrills: {do: ride, urge: 0}}
accounts: {ride: I rode., win: I won., nap: I napped.}
recap: {meant: {thrills: I wanted a thrill.}}
)yaml";

class Diary {
 public:
  Episode& add(const std::string& action, double weight = 0.3) {
    const std::uint64_t number = episodes.size() + 1;
    return episodes.emplace_back(Episode{.owner = stage.name("Ann"),
                                         .number = number,
                                         .time = Time(number * 1min),
                                         .act = stage.act("Ann", action),
                                         .impression = {stage.name("joy"), weight}});
  }

  std::vector<Sentence> sentences(bool again = false) {
    stage.take(input::Debrief{stage.name("Ann"), again});
    return tell_recap(stage.community(), stage.name("Ann"), episodes);
  }

  std::string text(bool again = false) {
    std::string all;
    for (const Sentence& sentence : sentences(again)) all += sentence.line.text + " ";
    return all;
  }

  Stage stage{fair};
  std::vector<Episode> episodes;
};

TEST_CASE("a recap opens and closes, and in between tells what she did, meant and felt") {
  using enum Sentence::Sort;
  Diary diary;
  diary.add("ride", 0.8).purpose = diary.stage.name("thrills");
  diary.add("trip").act.actor = diary.stage.name("Bo");
  std::vector<Sentence::Sort> sorts;
  for (const Sentence& sentence : diary.sentences()) {
    sorts.push_back(sentence.sort);
    CHECK(sentence.memories.empty() == (sentence.sort == opening || sentence.sort == closing));
  }
  CHECK(sorts == std::vector{opening, did, meant, felt, saw, closing});
  CHECK_THAT(diary.text(),
             Catch::Contains(", I rode. I wanted a thrill. ") && Catch::Contains("Bo: trip."));
}

TEST_CASE("each telling has other words than the last, even with nothing to tell") {
  Diary diary;
  std::string last = diary.text();
  for (int telling = 0; telling < 5; ++telling) {
    const std::string next = diary.text(true);
    CHECK(std::exchange(last, next) != next);
  }
}

TEST_CASE("a feeling is worded by its degree, and against the last of its kind") {
  Diary diary;
  diary.add("ride", 0.4);
  diary.add("trip", 0.4);
  diary.add("win", 0.9);
  diary.add("nap", 0.5);
  CHECK_THAT(
      diary.text(),
      Catch::Matches(
          ".*(a bit|slightly) happy.*happy again.*even more happy.*I napped\\. (?!I felt|So I).*"));
}

TEST_CASE("arousal that goes from 0.3 to 0.8 is even more, and if it stays there it is still") {
  Diary diary;
  diary.add("nap").note_inner_level(1, 0.3);
  for (const char* action : {"ride", "win", "trip"}) diary.add(action).note_inner_level(1, 0.85);
  diary.episodes[1].note_inner_level(1, 0.8);
  const std::string text = diary.text();
  CHECK_THAT(text,
             Catch::Matches(
                 ".*I rode\\. By then I was even more excited.*I won\\. I was still excited.*"));
  CHECK(text.find("still") == text.rfind("still"));
}

TEST_CASE("the same act is told once if it comes twice running, and otherwise as again") {
  Diary diary;
  for (const char* action : {"ride", "ride", "win", "ride"}) diary.add(action);
  const std::vector<Sentence> sentences = diary.sentences();
  REQUIRE(sentences.size() == 5);
  CHECK(sentences[1].memories == std::vector<std::uint64_t>{1, 2});
  CHECK_THAT(sentences[1].line.text, Catch::Contains("once"));
  CHECK(sentences[3].memories == std::vector<std::uint64_t>{4, 1});
  CHECK_THAT(sentences[3].line.text, Catch::Contains("again"));
}

TEST_CASE("the longer the absence, the more she must have felt about what she tells") {
  Diary diary;
  for (const char* action : {"ride", "win", "nap"}) diary.add(action, 0.9);
  diary.add("trip", 0.1);
  CHECK(plan_recap(diary.episodes, 1h).size() == 4);
  CHECK(plan_recap(diary.episodes, 7 * 24h).size() == 3);
}

TEST_CASE("after any absence a recap has eight items at most, with the weightiest among them") {
  Diary diary;
  const Names actions{"ride", "win", "nap", "trip"};
  for (std::size_t each = 0; each < recap_candidates; ++each)
    diary.add(actions[each % 4], each == 41 ? 1 : 0.6);
  const std::vector<RecapItem> items = plan_recap(diary.episodes, std::chrono::years(100));
  CHECK(items.size() <= 8);
  CHECK(std::ranges::count(items, 42U, [](const RecapItem& item) { return item.episode.number; }) ==
        1);
}

TEST_CASE("what failed, or was only heard of, is told as such") {
  Diary diary;
  diary.add("ride").failed = true;
  diary.add("win").source = diary.stage.name("Bo");
  CHECK_THAT(
      diary.text(),
      Catch::Matches(".*I rode, (or so|except).*(Bo told me that|According to Bo,) I won.*"));
}

TEST_CASE("she reports on an order however little she felt, and not on others' trifles") {
  Diary diary;
  diary.add("nap", 0).purpose = diary.stage.name("orders");
  diary.add("trip", 0).act.actor = diary.stage.name("Bo");
  CHECK_THAT(diary.text(), !Catch::Contains("trip"));
  for (int each = 0; each < 20; ++each) diary.add(each % 2 == 0 ? "ride" : "win", 0.6);
  CHECK_THAT(diary.text(),
             Catch::Matches(".*I napped. (You did tell me to|That was on your orders).*"));
}

}  // namespace
}  // namespace troupe::test
