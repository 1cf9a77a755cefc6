// `troupe test`.
#include <chrono>
#include <iostream>

#include <fmt/core.h>

#include "clients/terminal/screen.h"
#include "server/batch/story_tests.h"
#include "server/cli/lookups.h"
#include "server/cli/workbench.h"
#include "server/files/text_file.h"
#include "server/report/markup.h"
#include "server/report/shell_word.h"

namespace troupe {
namespace {

std::vector<std::string> lines_for(const TestFinding& finding, const StoryTest& test,
                                   const ScenarioOptions& story) {
  const std::string statement =
      fmt::format("{}:{}: {}", finding.site.file, finding.site.line, finding.statement);
  if (finding.is_met) return {statement};
  std::string command = fmt::format("troupe run {} --test {} --seed {}", shell_word(story.name),
                                    shell_word(test.name), finding.seed);
  for (const std::string& setting : story.settings) command += " --set " + shell_word(setting);
  return {statement, fmt::format("seed {}: {}", finding.seed, finding.example), command};
}

}  // namespace

void test_command(const TestOptions& options) {
  const std::vector<StoryTest> tests = open_tests(
      options.scenario, "--only", options.only,
      [&](const std::string& name) { return name.find(options.only) != std::string::npos; });
  const std::string& story = options.scenario.name;
  pugi::xml_document junit;
  Element suite =
      add_element(add_element(junit, "testsuites"), "testsuite",
                  {{"name", story}, {"tests", std::to_string(tests.size())}, {"errors", "0"}});
  unsigned failures = 0;
  for (const StoryTest& test : tests) {
    const auto start = std::chrono::steady_clock::now();
    const std::vector<TestFinding> findings = run_story_test(test, options.jobs);
    const auto first_miss = std::ranges::find(findings, false, &TestFinding::is_met);
    const bool has_passed = first_miss == findings.end();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const Element entry = add_element(suite, "testcase",
                                      {{"name", test.name},
                                       {"classname", story},
                                       {"file", test.site.file},
                                       {"line", std::to_string(test.site.line)},
                                       {"time", fmt::format("{:.3f}", taken.count())}});
    std::cout << (has_passed ? "pass  " : "FAIL  ") << Screen().flow(test.name) << '\n';
    std::string details;
    for (const TestFinding& finding : findings) {
      if (finding.is_met && !options.shows_figures) continue;
      for (const std::string& line : lines_for(finding, test, options.scenario)) {
        std::cout << "      " << Screen().flow(line) << '\n';
        details += line + '\n';
      }
    }
    std::cout.flush();
    if (has_passed) continue;
    ++failures;
    add_text(entry, "failure", details, {{"message", first_miss->statement}});
  }
  suite.append_attribute("failures") = failures;
  if (!options.junit.empty())
    replace_file(options.junit, [&](std::ostream& out) { junit.save(out, "  "); });
  std::cout << fmt::format("{} passed, {} failed\n", tests.size() - failures, failures)
            << std::flush;
  if (failures > 0) throw CommandFailed(CommandFailed::failed_job, "");
}

}  // namespace troupe
