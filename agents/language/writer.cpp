#include "agents/language/writer.h"

#include <algorithm>

#include "agents/language/typography.h"

namespace troupe {
namespace {

constexpr std::size_t wordings_remembered = 400;

std::string spell(const Expression& expression, Evaluator& evaluator) {
  const Value value = evaluator.value(expression);
  if (expression.type == Type::name) return evaluator.viewpoint().directory.text(value.name());
  return spell_number(value.number());
}

}  // namespace

Line Writer::write(const Passage& passage, const Frame& frame, Symbol manner) {
  Evaluator evaluator(speaker_, frame);
  const Choice choice = choose(passage, evaluator, Use::line, manner);
  if (choice.wording == nullptr) return {};
  return {write(*choice.wording, frame), choice.group->narrated};
}

std::string Writer::write_phrase(const Passage& passage, const Frame& frame, Symbol manner) {
  Evaluator evaluator(speaker_, frame);
  const Choice choice = choose(passage, evaluator, Use::phrase, manner);
  return choice.wording != nullptr ? write(*choice.wording, frame) : "";
}

std::string Writer::write(const Wording& wording, const Frame& frame) {
  Evaluator evaluator(speaker_, frame);
  std::string text;
  append(text, wording, evaluator);
  trim_spaces(text);
  return text;
}

Writer::Choice Writer::choose(const Passage& passage, Evaluator& evaluator, Use use,
                              Symbol manner) {
  for (const bool stock : {false, true}) {
    Choice choice = choose_among(passage, evaluator, use, stock, manner);
    if (choice.wording == nullptr && manner) {
      choice = choose_among(passage, evaluator, use, stock, {});
    }
    if (choice.wording == nullptr) continue;
    note_use(*choice.wording);
    return choice;
  }
  return {};
}

Writer::Choice Writer::choose_among(const Passage& passage, Evaluator& evaluator, Use use,
                                    bool stock, Symbol manner) {
  Choice stalest;
  auto stalest_use = used_.end();
  std::vector<const Wording*> fresh;
  for (const WordingGroup& group : passage) {
    if (group.stock != stock || group.manner != manner) continue;
    if (group.voice && group.voice != speaker_.self) continue;
    if (!evaluator.holds(group.condition)) continue;
    for (const Wording& wording : group.wordings) {
      const auto last_use = std::ranges::find(used_, wording.id);
      if (last_use == used_.end()) fresh.push_back(&wording);
      if (last_use < stalest_use) {
        stalest = {&group, &wording};
        stalest_use = last_use;
      }
    }
    if (!fresh.empty()) return {&group, fresh[dice_.keyed(fresh[0]->id).below(fresh.size())]};
    if (use == Use::phrase) break;
  }
  return stalest;
}

void Writer::note_use(const Wording& wording) {
  std::erase(used_, wording.id);
  if (used_.size() >= wordings_remembered) used_.erase(used_.begin());
  used_.push_back(wording.id);
}

void Writer::append(std::string& text, const Wording& wording, Evaluator& evaluator) {
  for (const Fragment& fragment : wording.fragments) {
    text += fragment.text;
    if (fragment.slot == Fragment::Slot::phrase) {
      // A phrase goes straight into the text, so that its own slots see where sentences begin.
      Evaluator inner = evaluator.enter(fragment.expression);
      const Choice choice = choose(script_.phrases[fragment.expression.index], inner, Use::phrase);
      if (choice.wording == nullptr) continue;
      const std::size_t start = text.size();
      append(text, *choice.wording, inner);
      capitalize_if_sentence_starts(text, start);
    } else if (fragment.slot != Fragment::Slot::empty) {
      const std::size_t start = text.size();
      text += fill(fragment, evaluator);
      capitalize_if_sentence_starts(text, start);
    }
  }
}

std::string Writer::fill(const Fragment& fragment, Evaluator& evaluator) const {
  if (fragment.slot == Fragment::Slot::account) return account;
  if (fragment.slot == Fragment::Slot::value) return spell(fragment.expression, evaluator);
  std::vector<std::string> items;
  evaluator.each(fragment.expression.operands[1], [&] {
    items.push_back(spell(fragment.expression.operands[0], evaluator));
    return true;
  });
  return spell_list(items);
}

}  // namespace troupe
