#include "clients/terminal/transcript.h"

#include <algorithm>

#include "clients/terminal/backstage.h"

namespace troupe {
namespace {

constexpr std::size_t name_columns = 8;

}  // namespace

void Transcript::show(const v1::Event& event) {
  if (backstage_) show_notes(notes_before(event));
  if (event.has_narration()) narrate(event.narration().text());
  if (event.has_request_dropped()) note("The moment for that has passed.");
  if (event.has_arrival() && !typist_.empty() && event.arrival().agent() != typist_)
    note(event.arrival().agent() + " arrives.");
  if (event.handover().stand_in() && !typist_.empty())
    note("Your stand-in takes over, until you say something.");
  if (event.has_episode_start()) place_ = event.place();
  if (const v1::Utterance& typed = event.utterance(); event.has_utterance()) {
    // A line that is understood is shown when its turn comes.
    const bool has_turn = typed.result() == v1::Utterance::RESULT_UNDERSTOOD;
    if (typed.text().empty()) {
      erased_.insert(typed.role());
    } else {
      erased_.erase(typed.role());
    }
    if (!has_turn && typed.role() != typist_ && !typed.text().empty())
      show_line(typed.role(), typed.text());
    after_blank_line_ = false;
  }
  if (event.has_turn()) show_turn(event);
  if (event.has_outburst()) show_act(event.place(), event.outburst());
  if (event.has_resolution()) show_result(event.resolution());
  if (const v1::Ritual& ritual = event.ritual(); !ritual.result().empty()) {
    show_line("", ritual.result());
  } else if (ritual.failed()) {
    note(ritual.act().actor() + " has botched the ritual.");
  }
  if (event.has_report()) show_result(event.report());
  if (const v1::Display& display = event.display(); !display.line().empty()) {
    move_to(event.place());
    show_line(display.narrated() ? "" : display.agent(), display.line());
  }
  if (backstage_) show_notes(notes_after(event));
}

void Transcript::show_turn(const v1::Event& event) {
  const v1::Turn& turn = event.turn();
  const std::string& actor = turn.act().actor();
  // Where her words have been erased, the act has to speak for them.
  const bool is_told = turn.line().empty() ? !erased_.contains(actor) : actor == typist_;
  if (turn.typed() && is_told) return show_result(turn);
  show_act(event.place(), turn);
}

template <typename Message>
void Transcript::show_act(const std::string& place, const Message& message) {
  move_to(place);
  const std::string& actor = message.act().actor();
  if (message.line().empty()) {
    show_line("", actor + ": " + describe(message.act()));
  } else {
    show_line(message.narrated() ? "" : actor, message.line());
  }
  show_result(message);
}

template <typename Message>
void Transcript::show_result(const Message& message) {
  if (!message.result().empty()) return show_line("", message.result());
  if (message.failed()) note(message.act().actor() + "'s attempt comes to nothing.");
}

void Transcript::move_to(const std::string& place) {
  if (!place_.empty() && place_ != place) narrate("[" + place + "]");
  place_ = place;
}

void Transcript::tell(const std::string& speaker, const std::string& words) {
  out_ << (after_blank_line_ ? "" : "\n");
  show_line(speaker, words);
  out_ << '\n';
  after_blank_line_ = true;
}

void Transcript::note(const std::string& text) {
  out_ << std::string(name_columns, ' ')
       << screen_.emphasize(Emphasis::faint, screen_.flow(text, name_columns)) << '\n';
  after_blank_line_ = false;
}

void Transcript::narrate(const std::string& text) {
  out_ << (after_blank_line_ ? "" : "\n") << screen_.emphasize(Emphasis::italic, screen_.flow(text))
       << "\n\n";
  after_blank_line_ = true;
}

std::string Transcript::margin_of(const std::string& speaker) const {
  const std::string name = speaker.empty() ? "" : screen_.flow(speaker) + ": ";
  return name + std::string(name_columns - std::min(name_columns, columns_of(name)), ' ');
}

void Transcript::show_line(const std::string& speaker, const std::string& words) {
  const bool spoken = !speaker.empty();
  const std::string margin = margin_of(speaker);
  const std::size_t indent = columns_of(margin);
  out_ << screen_.emphasize(Emphasis::bold, margin)
       << (spoken ? screen_.flow(words, indent)
                  : screen_.emphasize(Emphasis::italic, screen_.flow("(" + words + ")", indent)))
       << '\n';
  after_blank_line_ = false;
}

void Transcript::show_notes(const std::vector<std::string>& notes) {
  for (const std::string& text : notes) note("# " + text);
}

}  // namespace troupe
