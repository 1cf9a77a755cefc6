// `troupe why` and `troupe why-not`.
#include <iostream>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "clients/terminal/screen.h"
#include "memory/records/json.h"
#include "memory/session/inquiry.h"
#include "server/cli/played_story.h"
#include "server/cli/workbench.h"

namespace troupe {
namespace {

/// `LAYER_EVENT` is "event".
std::string word_for(const std::string& enumerator) {
  return boost::replace_all_copy(boost::to_lower_copy(enumerator.substr(enumerator.find('_') + 1)),
                                 "_", " ");
}

void print_explanation(const v1::Explanation& answer, const std::string& format) {
  if (format == "jsonl") {
    std::cout << json_of(answer) << '\n';
    return;
  }
  constexpr std::size_t margin = 19;
  const Screen screen = Screen::of_standard_output();
  const std::string heading =
      fmt::format("{} {}", answer.gave_no_turn() ? "Before turn" : "Turn", answer.turn_number());
  std::cout << screen.emphasize(Emphasis::bold, screen.flow(heading + ": " + answer.summary()))
            << "\n\n";
  std::int64_t last_turn = -1;
  for (const v1::Link& link : answer.links()) {
    const bool is_new_turn = std::exchange(last_turn, link.turn_number()) != link.turn_number();
    std::cout << fmt::format("{:>4}  {:<13}{}\n", is_new_turn ? fmt::to_string(last_turn) : "",
                             word_for(v1::Link::Layer_Name(link.layer())),
                             screen.flow(link.sentence(), margin));
    if (link.line() > 0)
      std::cout << std::string(margin, ' ')
                << screen.emphasize(Emphasis::faint,
                                    Screen().flow(fmt::format("{}:{}", link.file(), link.line())))
                << '\n';
  }
  std::vector<std::string> notes;
  for (const int layer : answer.idle_layers())
    notes.push_back(word_for(v1::Link::Layer_Name(layer)));
  for (const v1::HindranceCount& each : answer.hindrances())
    notes.push_back(
        fmt::format("{} {}", word_for(v1::Hindrance_Name(each.hindrance())), each.count()));
  if (notes.empty()) return;
  const char* label = answer.hindrances().empty()
                          ? "No part in it"
                          : "At how many auctions each thing stood in the way";
  std::cout << (answer.links().empty() ? "" : "\n")
            << screen.flow(fmt::format("{}: {}.", label, fmt::join(notes, ", "))) << '\n';
}

}  // namespace

void why_command(const HindsightOptions& options) {
  const auto [recording, compile] = open_played_story(options.source, options.turn);
  if (!options.all)
    return print_explanation(why(recording, options.turn.value_or(0), compile), options.format);
  why_each(recording, compile, [&](const v1::Explanation& answer) {
    if (answer.turn_number() > 1 && options.format == "text") std::cout << '\n';
    print_explanation(answer, options.format);
  });
}

void why_not_command(const HindsightOptions& options) {
  const auto [recording, compile] = open_played_story(options.source, options.turn);
  // It may be written as an answer would write it: `mock(Bo)`.
  std::vector<std::string> words;
  for (std::string& word : boost::split(words, options.subject, boost::is_any_of("(,)[]")))
    boost::trim(word);
  WhyNot question{options.role, words[0], options.names, options.turn.value_or(0)};
  std::ranges::remove_copy(std::span(words).subspan(1), std::back_inserter(question.names), "");
  try {
    print_explanation(why_not(recording, question, compile), options.format);
  } catch (const UnknownName& unknown) {
    throw CommandFailed(CommandFailed::wrong_call,
                        fmt::format("error: {}; {}\n", unknown.what(),
                                    suggest_or_list(unknown.name, unknown.known)));
  }
}

}  // namespace troupe
