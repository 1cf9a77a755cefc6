#include "agents/language/writer.h"

#include <algorithm>

#include "agents/language/typography.h"

namespace troupe {
namespace {

constexpr std::size_t wordings_remembered = 2000;

}  // namespace

Line Writer::write(const Passage& passage, const Frame& frame, Symbol manner) {
  Evaluator evaluator(speaker_, frame);
  const Choice choice = choose(passage, evaluator, Use::line, manner);
  if (choice.wording == nullptr) return {};
  Line line = write(*choice.wording, frame);
  line.narrated = choice.group->narrated;
  return line;
}

Line Writer::write_phrase(const Passage& passage, const Frame& frame, Symbol manner) {
  Evaluator evaluator(speaker_, frame);
  const Choice choice = choose(passage, evaluator, Use::phrase, manner);
  return choice.wording != nullptr ? write(*choice.wording, frame) : Line{};
}

Line Writer::write(const Wording& wording, const Frame& frame) {
  Evaluator evaluator(speaker_, frame);
  Line line{.wording = &wording};
  line.fillings = append(line.text, wording, evaluator);
  trim_spaces(line.text);
  return line;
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
      const auto last_use = std::ranges::find(used_, wording.key);
      if (last_use == used_.end()) fresh.push_back(&wording);
      if (last_use < stalest_use) {
        stalest = {&group, &wording};
        stalest_use = last_use;
      }
    }
    if (!fresh.empty()) return {&group, fresh[dice_.keyed(fresh[0]->key).below(fresh.size())]};
    if (use == Use::phrase) break;
  }
  return stalest;
}

void Writer::note_use(const Wording& wording) {
  std::erase(used_, wording.key);
  if (used_.size() >= wordings_remembered) used_.erase(used_.begin());
  used_.push_back(wording.key);
}

std::vector<Filling> Writer::append(std::string& text, const Wording& wording,
                                    Evaluator& evaluator) {
  const Usage& usage = wording.lacks_translation ? script_.written : script_.played;
  std::vector<Filling> fillings;
  for (const Fragment& fragment : wording.fragments) {
    text += fragment.text;
    if (fragment.slot == Fragment::Slot::empty) continue;
    const std::size_t start = text.size();
    if (fragment.slot == Fragment::Slot::phrase) {
      fillings.push_back(append_phrase(text, fragment, evaluator));
    } else {
      text += fillings.emplace_back(fill(fragment, usage, evaluator)).text;
    }
    if (start > 0 || !mid_sentence) capitalize_if_sentence_starts(text, start);
  }
  return fillings;
}

/// A phrase goes straight into the text, so that its own slots see where sentences begin.
Filling Writer::append_phrase(std::string& text, const Fragment& slot, Evaluator& evaluator) {
  Evaluator inner = evaluator.enter(slot.expression);
  Filling filling{&slot};
  for (std::size_t index = 0; index < slot.expression.operands.size(); ++index) {
    filling.names.push_back(inner.frame()[index].name());
  }
  filling.phrase = choose(script_.phrases[slot.expression.index], inner, Use::phrase).wording;
  if (filling.phrase == nullptr) return filling;
  const std::size_t start = text.size();
  filling.fillings = append(text, *filling.phrase, inner);
  filling.text = text.substr(start);
  return filling;
}

Filling Writer::fill(const Fragment& slot, const Usage& usage, Evaluator& evaluator) const {
  if (slot.slot == Fragment::Slot::given) {
    const Line& line = given[slot.expression.index];
    return {.slot = &slot, .text = line.text, .phrase = line.wording, .fillings = line.fillings};
  }
  Filling filling{&slot};
  std::vector<std::string> items;
  const auto add = [&](const Expression& item) {
    const Value value = evaluator.value(item);
    if (item.type == Type::name) {
      filling.names.push_back(value.name());
      items.push_back(usage.nouns.spell(speaker_.directory, value.name(), slot.form));
    } else {
      filling.number = value.number();
      items.push_back(usage.locale.spell_number(value.number()));
    }
    return true;
  };
  if (slot.slot == Fragment::Slot::list) {
    evaluator.each(slot.expression.operands[1], [&] { return add(slot.expression.operands[0]); });
    filling.number = static_cast<double>(items.size());
  } else {
    add(slot.expression);
  }

  if (slot.agreements.empty()) {
    filling.text = items.size() == 1 ? items[0] : usage.locale.spell_list(items);
    return filling;
  }
  const std::size_t form =
      filling.number
          ? usage.locale.plural_form(*filling.number)
          : static_cast<std::size_t>(usage.nouns.gender_of(speaker_.directory, filling.names[0]));
  filling.text = slot.agreements[std::min(form, slot.agreements.size() - 1)];
  return filling;
}

}  // namespace troupe
