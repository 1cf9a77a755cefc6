// What an uploaded scenario may not be or do.
#include <fmt/core.h>

#include "tests/end_to_end/support/capped.h"

namespace troupe::test {
namespace {

using Catch::Contains;

/// `{0}` is the number of the repetition, and `{1}` that of the next.
std::string repeated(const std::string& pattern, std::size_t times) {
  std::string text;
  for (std::size_t index = 0; index < times; ++index)
    text += fmt::format(fmt::runtime(pattern), index, index + 1);
  return text;
}

std::string file_field(const std::string& path, const std::string& text) {
  return "files { path:" + literal(path) + "content:" + literal(text) + "} ";
}

TEST_CASE_METHOD(Capped, "the limits on a scenario's files", "[api]") {
  const auto refused = [&](const std::string& files, const std::string& cause) {
    expect(upload("scenario {" + files + "}"), grpc::INVALID_ARGUMENT, cause);
  };
  const std::string cast = "cast: {Ann: }\n";
  const std::string padding = "#" + std::string(mebibyte - 100, 'x');
  refused(file_field("story.yaml", cast + padding + padding), "over 1048576 bytes");
  refused(file_field("story.yaml",
                     cast + "import: [a.yaml, b.yaml, c.yaml]\n" + padding.substr(0, 9999)) +
              file_field("a.yaml", padding) + file_field("b.yaml", padding) +
              file_field("c.yaml", padding),
          "3145728 bytes");
  refused(file_field("story.yaml", cast + "import: 0.yaml") +
              repeated("files {{ path: '{0}.yaml' content: 'import: {1}.yaml' }} ", 20'000),
          "128");
}

TEST_CASE_METHOD(Capped, "the limits on a scenario's text", "[api]") {
  const std::string big = "kinds:\n  k:\n" + repeated("    - n{0}\n", 400);
  const std::string cubed = " for x in k for y in k for z in k";
  const std::vector<std::pair<std::string, std::string>> causes = {
      {"title: " + std::string(900'000, '['), "nested more than 32 deep"},
      {"a0: &a0 [x]\n" + repeated("a{1}: &a{1} [*a{0}, *a{0}, *a{0}, *a{0}, *a{0}]\n", 40),
       "aliases are expanded"},
      {"title: &a [*a]", "no finished anchor"},
      {"kinds:\n" + repeated("  k{0}: [n{0}]\n", 257), "over 256 kinds"},
      {"kinds: {k: [" + std::string(81, 'n') + "]}", "1 to 80 bytes"},
      {"ends: " + std::string(200, '(') + "lit" + std::string(200, ')'),
       "nested more than 32 deep"},
      {"ends: " + repeated("lit and ", 100'000) + "lit", "over 500 words"},
      {"ends: any(lit" + repeated(" for x in place", 13) + ")", "over 12 variables"},
      {"ends: any(lit" + repeated(" for x in present", 7) + ")", "steps to work out"},
      {big + "actions: {a: }\nmotives: {m: {for: x in k for y in k, when: any(y == z for z in k), "
             "do: a, urge: 1}}",
       "steps to work out"},
      {big + "actions: {a: {with: {x: k, y: k, z: k}}}", "steps to work out"},
      {big + "actions: {a: {effects: lit" + cubed + "}}", "steps to work out"},
      {big + "opening: '{x" + cubed + "}'", "steps to work out"},
      {big + "known: lit for x in k for y in k", "stating over 50000 facts"},
      {"definitions:\n  d0: 1\n" + repeated("  d{1}: d{0} + 1\n", 40),
       "definitions nest more than 16 deep"},
      {"phrases:\n  p0: " + std::string(1000, 'x') + "\n" +
           repeated("  p{1}: '{{p{0}}}{{p{0}}}{{p{0}}}{{p{0}}}{{p{0}}}'\n", 6),
       "can grow past 8192 bytes"},
      {"actions: {a: }\nhears: {a: " + repeated("word ", 41) + "}", "over 40 words"},
  };
  for (const auto& [yaml, cause] : causes) {
    expect(upload(scenario_field("cast: {Ann: , Bo: }\nfacts: {lit: boolean}\n" + yaml)),
           grpc::INVALID_ARGUMENT, cause);
  }
}

TEST_CASE_METHOD(Capped, "an uploaded scenario cannot read the server's files", "[api]") {
  const std::string secret =
      folder.write("secret.yaml", "title: the butler did it\nrecipe: nettles");
  const std::string path = GENERATE_COPY(as<std::string>(), "", "../../../../../../../..",
                                         "packs/../../../../../../..") +
                           secret;
  for (const std::string& scenario :
       {scenario_field("cast: {Ann: }\nimport: " + path), "scenario { story:" + literal(path) + "}",
        "scenario { main_file:" + literal(path) + "files { path: 'story.yaml' } }"}) {
    const grpc::Status status = upload(scenario);
    CHECK_FALSE(status.ok());
    CHECK_THAT(status.error_message(), !Contains("recipe") && !Contains("butler"));
  }
  CHECK_THAT(run_troupe({"check", secret}).out, Contains("recipe"));
}

TEST_CASE_METHOD(Capped, "the limit on agents", "[api]") {
  expect(upload(scenario_field("cast:\n" + repeated("  a{0}:\n", 20'001))),
         grpc::RESOURCE_EXHAUSTED, "allows 20000");
}

}  // namespace
}  // namespace troupe::test
