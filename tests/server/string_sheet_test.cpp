#include "server/files/string_sheet.h"

#include <catch2/catch.hpp>

#include "server/files/csv.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string greeting = R"yaml(
cast: {Ann: , Bo: }
actions: {greet: {with: {to: cast}}}
motives: {manners: {when: self == Ann, do: greet(Bo), urge: 1}}
lines: {greet: {id: hello, voice: Ann, when: turn < 9, say: '=Hello, "{to}".'}}
)yaml";

std::string said_after_import(const std::string& csv) {
  const ImportedSheet sheet = import_sheet(load_text(greeting), "sv", csv);
  if (!sheet.mistakes.empty()) return sheet.mistakes[0];
  Stage stage(greeting + sheet.yaml, {{"language", "sv"}});
  stage.step();
  return stage.last_turn().line.text;
}

TEST_CASE("the sheet gives each line's speaker, occasion and source, and no cell is a formula") {
  const std::string csv = string_sheet(load_text(greeting).strings);
  CHECK_THAT(
      csv, Catch::StartsWith("\uFEFFid,speaker,occasion,source,text,translation\n") &&
               Catch::Contains("\nhello,Ann,turn < 9,story.yaml:5,\"'=Hello, \"\"{to}\"\".\",\n"));
}

TEST_CASE("any text comes back from a cell as it went in") {
  const std::string text =
      GENERATE("=1+1", "'=1+1", "''-", "'tis", " padded ", "a,\"b\"\nc", "a;b\tc", "\tå");
  CHECK(read_csv("a,b\n" + csv_cell(text) + ",\n").at(1).at(0) == text);
}

TEST_CASE("a sheet reads the same however a spreadsheet has saved it") {
  using namespace std::string_literals;
  std::string utf16 = "\xFF\xFE";
  for (const char16_t unit : std::u16string(u"id\ttranslation\r\nhello\tHallå, {to}!\r\n")) {
    utf16 += {static_cast<char>(unit), '\0'};
  }
  const std::string csv =
      GENERATE_COPY("id,translation\nhello,\"Hallå, {to}!\""s,
                    "\uFEFFid,text,translation\r\nhello,x,\"Hallå, {to}!\"\r\n,,\r\n\r\n"s,
                    "Translation ;notes;ID\nHallå, {to}!;;hello \n"s, utf16);
  CHECK(said_after_import(csv) == "Hallå, Bo!");
}

TEST_CASE("a translation stays text in the YAML") {
  CHECK(said_after_import("id,translation\nhello,\"a\"\": [b] # \\n\nc: *d\"") ==
        "a\": [b] # \\n\nc: *d");
}

TEST_CASE("each mistake in a sheet is named with its row") {
  const auto [csv, mistake] = GENERATE(table<std::string, std::string>({
      {"", "it is empty"},
      {"id,text\nhello,x", "no column called translation"},
      {"id,translation\nhello,", "translation column is empty"},
      {"id,translation\nhello,Hall\xE5", "not UTF-8"},
      {"id,translation\nhello,\"Hej", "row 2 has a quotation mark"},
      {"id,translation\nhello,Hej, {to}", "row 2: it has more cells"},
      {"id,translation\nhello,Hej\nhello,Tja", "row 3: the id \"hello\" is in row 2 too"},
      {"id,translation\nnames.Bo.text,Bosse\nhelo,Hej", "row 3: no line has the id \"helo\""},
      {"id,translation\nnames.Bo.text,\"Bo\nsse\"\nhello,Hej {till}",
       "row 3: nothing is called \"till\""},
      {"id,translation\n\nhello,Hej {to", "row 3: this brace has no partner"},
      {"\r\nid,translation\r\n\r\nhello,Hej {to", "row 4: this brace has no partner"},
  }));
  CHECK_THAT(said_after_import(csv), Catch::Contains(mistake));
}

TEST_CASE("a wording that serves on two occasions has one row, which gives both") {
  const std::string story = R"yaml(
cast: {Ann: }
actions: {nod: }
lines: {nod: [{when: turn < 3, say: Right.}, {when: turn > 9, say: Right.}, Right.]}
)yaml";
  CHECK_THAT(string_sheet(load_text(story).strings),
             Catch::Contains(",turn < 3 | turn > 9 | any time,"));
}

TEST_CASE("a word processor's line breaks in a cell come through") {
  CHECK(said_after_import("id,translation\nhello,a\u2028b\u2029c\u0085d") ==
        "a\u2028b\u2029c\u0085d");
}

TEST_CASE("a sheet whose file the story could not import is refused") {
  CHECK_THAT(said_after_import("id,translation\nhello," + std::string(max_file_bytes, 'a')),
             Catch::Contains("import it in parts"));
}

}  // namespace
}  // namespace troupe::test
