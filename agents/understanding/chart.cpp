#include "agents/understanding/chart.h"

#include <algorithm>

#include "agents/understanding/evidence.h"

namespace troupe {
namespace {

constexpr std::size_t most_strays_in_a_phrase = 2;

Match joined(Match outer, const Match& inner) {
  outer.end = inner.end;
  outer.score += inner.score;
  outer.negations += inner.negations;
  outer.strays += inner.strays;
  outer.has_substance = outer.has_substance || inner.has_substance;
  for (std::size_t slot = 0; slot < outer.slots.size(); ++slot) {
    if (inner.slots[slot] != Referent{}) outer.slots[slot] = inner.slots[slot];
  }
  return outer;
}

void keep_best(std::vector<Match>& found, const Match& match) {
  const auto rival = std::ranges::find_if(found, [&](const Match& each) {
    return each.end == match.end && each.tag == match.tag && each.slots == match.slots;
  });
  if (rival == found.end()) return found.push_back(match);
  if (match.score > rival->score) *rival = match;
}

}  // namespace

const std::vector<Match>& Chart::matches(std::uint32_t list, std::size_t start) {
  static const std::vector<Match> none;
  if (start == words_.size()) return none;
  const PhraseList& phrases = grammar_.lists[list];
  const auto likely = phrases.by_first_word.find(words_[start].word);
  if (likely == phrases.by_first_word.end() && phrases.by_any_word.empty()) return none;
  if (const auto known = known_.find({list, start}); known != known_.end()) return known->second;

  Search search{start};
  const auto try_each = [&](const std::vector<std::uint32_t>& candidates) {
    for (const std::uint32_t index : candidates) {
      const Phrase& phrase = phrases.phrases[index];
      extend(search, phrase.pieces, {.end = start, .tag = phrase.tag});
    }
  };
  if (likely != phrases.by_first_word.end()) try_each(likely->second);
  try_each(phrases.by_any_word);
  return known_[{list, start}] = std::move(search.found);
}

double Chart::stray(std::size_t position) const {
  const TypedWord& typed = words_[position];
  if (grammar_.glossary.is_filler(typed.word)) return 0;
  if (is_negation(position)) return evidence::negation;
  if (typed.word == WordId::unknown || typed.guessed) return evidence::stray_word;
  const bool is_common = grammar_.glossary.sort_of(typed.word) == Glossary::Sort::common;
  return is_common ? evidence::stray_common_word : evidence::stray_known_word;
}

double Chart::worth(const TypedWord& typed) const {
  if (grammar_.glossary.is_filler(typed.word)) return evidence::filler;
  if (grammar_.glossary.sort_of(typed.word) == Glossary::Sort::common) return evidence::common_word;
  return typed.guessed ? evidence::guessed_word : evidence::plain_word;
}

bool Chart::is_a_move_alone(std::size_t position) {
  return std::ranges::count(matches(Grammar::moves, position), position + 1, &Match::end) > 0;
}

bool Chart::starts_a_characters_name(std::size_t position) {
  return std::ranges::any_of(matches(Grammar::names, position), [&](const Match& name) {
    return directory_.is(KindId::cast, Symbol{name.tag});
  });
}

void Chart::extend(Search& search, Pieces rest, const Match& so_far) {
  if (++steps_ > max_steps) return;
  const bool has_begun = so_far.end > search.start;
  if (rest.empty()) {
    // A phrase that is all fillers says something only when it is whole.
    if (has_begun && (so_far.has_substance || !so_far.abridged)) keep_best(search.found, so_far);
    return;
  }
  const Phrase::Piece& piece = rest.front();
  if (piece.sort == Phrase::Piece::Sort::anything)
    return take_anything(search, rest.subspan(1), so_far);
  stray_onward(search, rest, so_far);
  if (piece.optional) return extend(search, rest.subspan(1), so_far);
  if (!grammar_.is_filler(piece)) return;
  Match without = so_far;
  without.score += evidence::filler_left_out;
  without.abridged = true;
  extend(search, rest.subspan(1), without);
}

/// Tries the next piece at each word that the line could have strayed on to.
void Chart::stray_onward(Search& search, Pieces rest, const Match& so_far) {
  const bool has_begun = so_far.end > search.start;
  for (Match ahead = so_far; ahead.end < words_.size(); ++ahead.end) {
    const bool crosses = has_begun && words_[ahead.end].clause != words_[ahead.end - 1].clause;
    if (crosses) {
      if (ahead.negations > so_far.negations || ahead.strays > so_far.strays) break;
      ahead.score += evidence::clause_crossed;
    }
    // Set apart from the phrase, as in "I agree with you, Bo", a character is whom it is said to.
    const bool is_apart = crosses || ahead.end > so_far.end;
    if (!is_apart || !starts_a_characters_name(ahead.end)) take(search, rest, ahead);
    ahead.score += stray(ahead.end);
    if (is_negation(ahead.end)) ++ahead.negations;
    if (stray(ahead.end) < 0) ++ahead.strays;
    if (!has_begun || ahead.strays > most_strays_in_a_phrase) break;
    // "That makes no sense" must not pass for "that makes sense".
    if (stray(ahead.end) < 0 && is_a_move_alone(ahead.end)) break;
  }
}

/// Tries the next piece at the very next word.
void Chart::take(Search& search, Pieces rest, const Match& so_far) {
  const Phrase::Piece& piece = rest.front();
  const auto go_on = [&](const Match& inner) {
    extend(search, rest.subspan(1), joined(so_far, inner));
  };
  if (piece.sort == Phrase::Piece::Sort::list) {
    for (const Match& inner : matches(piece.index, so_far.end)) go_on(inner);
  } else if (piece.sort == Phrase::Piece::Sort::slot) {
    const auto fill = [&](Match inner, Symbol name, std::optional<Gender> pronoun, double bonus) {
      inner.slots[piece.index] = {piece.parameter.name, piece.parameter.kind, name, pronoun};
      inner.score += bonus;
      if (inner.negations == 0 && inner.strays == 0) go_on(inner);
    };
    for (const Match& name : matches(Grammar::names, so_far.end)) {
      if (!directory_.is(piece.parameter.kind, Symbol{name.tag})) continue;
      fill(name, Symbol{name.tag}, std::nullopt, evidence::name);
    }
    for (Match pronoun : matches(Grammar::pronouns, so_far.end)) {
      pronoun.has_substance = false;
      fill(pronoun, {}, static_cast<Gender>(pronoun.tag), evidence::pronoun);
    }
  } else if (const TypedWord& typed = words_[so_far.end]; typed.word == WordId{piece.index}) {
    go_on({.end = so_far.end + 1,
           .score = worth(typed),
           .has_substance = !grammar_.is_filler(piece)});
  }
}

/// It cannot stop within a clause whose negation it has swallowed, or the rest would read as the
/// opposite of what was typed.
void Chart::take_anything(Search& search, Pieces rest, Match so_far) {
  for (bool holds_negation = false; so_far.end < words_.size(); ++so_far.end) {
    if (so_far.end > 0 && words_[so_far.end].clause != words_[so_far.end - 1].clause) {
      holds_negation = false;
    }
    if (!holds_negation) extend(search, rest, so_far);
    holds_negation = holds_negation || is_negation(so_far.end);
    so_far.score += evidence::word_passed_over;
  }
  extend(search, rest, so_far);
}

}  // namespace troupe
