#include "agents/understanding/reading.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "agents/understanding/cover.h"
#include "agents/understanding/evidence.h"

namespace troupe {
namespace {

/// The share of the evidence for a line that its stray words may cancel.
constexpr double most_doubt = 1.0 / 3;
constexpr double rival_margin = 0.6;  ///< How far behind the best reading another may lie.
constexpr double name_put_to_use = 1;
constexpr double person_addressed = 0.3;
constexpr double name_left_over = -1;
constexpr double negation_left_over = -2;  ///< It may well take back the rest of the line.
constexpr double share_in_another_clause = 0.5;
constexpr std::size_t most_remarks = 3;

/// Works out what the strays and the names of a cover do to its moves.
class LineReader {
 public:
  LineReader(const Idiom& idiom, std::span<const TypedWord> words)
      : grammar_(idiom.grammar),
        directory_(idiom.directory),
        actions_(idiom.actions),
        is_strict_(idiom.is_strict),
        words_(words),
        chart_(grammar_, directory_, words),
        cover_(best_cover(chart_, words.size())) {
    for (const Segment& segment : cover_) {
      if (segment.sort == Segment::Sort::move) moves_.push_back({segment});
    }
  }

  std::vector<Remark> remarks() {
    if (moves_.empty() || chart_.exhausted()) return {};
    for (const Segment& segment : cover_) {
      if (segment.sort == Segment::Sort::stray && !weigh_stray(segment)) return {};
    }
    for (Move& move : moves_) {
      read(move);
      if (move.remark.readings.empty()) return {};
      weigh(move.remark.readings[0].score);
    }
    for (const Segment& segment : cover_) {
      if (segment.sort == Segment::Sort::name) place_name(segment);
    }
    std::vector<Remark> remarks;
    for (const Move& move : moves_) {
      if (remarks.empty() || is_strict_ || !absorb(remarks.back(), move.remark))
        remarks.push_back(move.remark);
    }
    if (!is_convincing() || remarks.size() > most_remarks) return {};
    return remarks;
  }

  void note_choice(Message& message) {
    std::optional<std::size_t> position;
    std::vector<Symbol> names;
    for (std::size_t at = 0; at < words_.size();) {
      std::size_t next = at + 1;
      bool explained = chart_.stray(at) == 0;
      for (const auto list : {Grammar::names, Grammar::ordinals, Grammar::padding}) {
        for (const Match& match : chart_.matches(list, at)) {
          if (match.negations + match.strays > 0) continue;
          if (list == Grammar::names) names.push_back(Symbol{match.tag});
          if (list == Grammar::ordinals) position = match.tag;
          next = std::max(next, match.end);
          explained = true;
        }
      }
      if (!explained) return;
      at = next;
    }
    message.picked_names = std::move(names);
    message.picked_position = position;
  }

 private:
  struct Move {
    Segment segment;
    std::size_t negations = 0;  ///< Beside it.
    Remark remark;
  };

  [[nodiscard]] std::size_t clause_at(std::size_t position) const {
    return words_[position].clause;
  }

  void weigh(double evidence) { (evidence > 0 ? for_ : against_) += std::abs(evidence); }

  bool is_convincing() {
    const auto contradict = [&](const Move& one, const Move& next) {
      const std::uint32_t first = one.remark.readings[0].meaning;
      const std::uint32_t second = next.remark.readings[0].meaning;
      return clause_at(one.segment.start) == clause_at(next.segment.start) &&
             one.remark.readings[0].slots == next.remark.readings[0].slots &&
             (grammar_.meanings[first].opposite == second ||
              grammar_.meanings[second].opposite == first);
    };
    if (std::ranges::adjacent_find(moves_, contradict) != moves_.end()) return false;
    if (against_ == 0 || is_strict_) return against_ == 0 && for_ > 0;
    const auto is_bare = [&](const Move& move) { return is_only_a_name(move.segment); };
    return against_ <= most_doubt * for_ && std::ranges::none_of(moves_, is_bare);
  }

  /// Any sentence may hold a name, so by itself it is a move only if nothing else is said.
  bool is_only_a_name(const Segment& move) {
    for (std::size_t at = move.start; at < move.end;) {
      std::size_t next = chart_.stray(at) == 0 ? at + 1 : at;
      for (const Match& name : chart_.matches(Grammar::names, at)) next = std::max(next, name.end);
      if (std::exchange(at, next) == next) return false;
    }
    return true;
  }

  /// The next move of the same clause, or else the last, or else null.
  Move* move_beside(const Segment& segment) {
    Move* beside = nullptr;
    for (Move& move : moves_) {
      const bool follows = move.segment.start >= segment.end;
      if (clause_at(follows ? move.segment.start : move.segment.end - 1) ==
          clause_at(segment.start)) {
        beside = &move;
      }
      if (follows) break;
    }
    return beside;
  }

  /// Returns false if it is a negation whose reach cannot be told.
  bool weigh_stray(const Segment& stray) {
    Move* move = move_beside(stray);
    if (!chart_.is_negation(stray.start)) {
      weigh(chart_.stray(stray.start) * (move != nullptr ? 1 : share_in_another_clause));
      return true;
    }
    if (move == nullptr) {
      weigh(negation_left_over);
      return true;
    }
    // What it negates may be a word that comes before the move, or any word after a move.
    const bool trails = move->segment.end <= stray.start;
    const auto may_be_its_object = [&](const Segment& each) {
      if (each.start <= stray.start || clause_at(each.start) != clause_at(stray.start))
        return false;
      if (each.sort == Segment::Sort::name) {
        const Symbol name{chart_.matches(Grammar::names, each.start).front().tag};
        return trails && !directory_.is(KindId::cast, name);
      }
      return each.sort == Segment::Sort::stray && (trails || each.start < move->segment.start) &&
             chart_.stray(each.start) < (trails ? 0 : evidence::stray_known_word);
    };
    ++move->negations;
    weigh(evidence::negation);
    return std::ranges::none_of(cover_, may_be_its_object);
  }

  void read(Move& move) {
    std::vector<Match> matches = chart_.matches(Grammar::moves, move.segment.start);
    std::erase_if(matches, [&](const Match& match) { return match.end != move.segment.end; });
    std::ranges::stable_sort(matches, std::greater{}, &Match::score);
    for (const Match& match : matches) {
      // What the best match rules out, as "I am not sorry" does, no worse one may let in.
      if (match.score < matches[0].score - (move.remark.readings.empty() ? 0 : rival_margin))
        return;
      if (is_strict_ && (match.strays > 0 || match.negations + move.negations > 1)) return;
      const Reading plain{match.tag, match.score, match.slots};
      const std::optional<Reading> reading =
          (match.negations + move.negations) % 2 == 0 ? plain : opposite_of(plain);
      if (reading) move.remark.readings.push_back(*reading);
    }
  }

  [[nodiscard]] std::optional<Reading> opposite_of(const Reading& reading) const {
    const Meaning& meaning = grammar_.meanings[reading.meaning];
    if (!meaning.opposite) return std::nullopt;
    return Reading{*meaning.opposite, reading.score, reading.slots};
  }

  /// Whether some act that the remark may mean has a parameter for the name, with no other in it.
  [[nodiscard]] bool has_room(const Remark& remark, Symbol name) const {
    const Reading& reading = remark.readings[0];
    const auto has_room_in = [&](const ActPattern& act) {
      const std::vector<Parameter>& parameters = actions_[act.action].parameters;
      return std::ranges::any_of(parameters, [&](const Parameter& parameter) {
        const Symbol held = reading.referent_for(parameter.name).name;
        return directory_.is(parameter.kind, name) && (!held || held == name) &&
               !act.arguments[static_cast<std::size_t>(&parameter - parameters.data())];
      });
    };
    return std::ranges::any_of(grammar_.meanings[reading.meaning].acts, has_room_in);
  }

  void place_name(const Segment& segment) {
    Move* move = move_beside(segment);
    if (move == nullptr) {
      move = &*std::ranges::min_element(moves_, {}, [&](const Move& each) {
        return each.segment.end <= segment.start ? segment.start - each.segment.end
                                                 : each.segment.start - segment.end;
      });
    }
    double worth = name_left_over;
    for (const Match& match : chart_.matches(Grammar::names, segment.start)) {
      const Symbol name{match.tag};
      if (match.end != segment.end) continue;
      const bool is_person = directory_.is(KindId::cast, name);
      if (is_strict_) {
        if (place_strictly(move->remark, segment, name)) worth = name_put_to_use;
      } else if (is_person || has_room(move->remark, name)) {
        move->remark.names.push_back(name);
        worth = std::max(worth, is_person ? person_addressed : name_put_to_use);
      } else if (follows_joiner(segment) && add_alternative(move->remark, name)) {
        worth = std::max(worth, 0.0);
      }
    }
    weigh(worth);
  }

  /// After a joiner it can only go on a list of names, since "anyone but Bo" does not mean Bo.
  bool place_strictly(Remark& remark, const Segment& segment, Symbol name) const {
    if (follows_joiner(segment) || !has_room(remark, name)) return add_alternative(remark, name);
    remark.names.push_back(name);
    return remark.names.size() == 1;
  }

  [[nodiscard]] bool follows_joiner(const Segment& segment) const {
    return segment.start > 0 &&
           grammar_.glossary.sort_of(words_[segment.start - 1].word) == Glossary::Sort::joiner;
  }

  /// "Bo or Cy" can be read for either.
  bool add_alternative(Remark& remark, Symbol name) const {
    Reading other = remark.readings[0];
    for (std::size_t slot = 0; slot < other.slots.size(); ++slot) {
      if (!other.slots[slot].name || !directory_.is(other.slots[slot].kind, name)) continue;
      other.slots[slot].name = name;
      remark.readings.insert(remark.readings.begin() + 1, other);
      return true;
    }
    return false;
  }

  /// "Yes, that is right" says one thing twice.
  static bool absorb(Remark& earlier, const Remark& later) {
    const Reading& first = earlier.readings[0];
    const Reading& second = later.readings[0];
    const bool adds_nothing = second.slots == Referents{} || second.slots == first.slots;
    if (first.meaning != second.meaning || (!adds_nothing && first.slots != Referents{}))
      return false;
    if (!adds_nothing) earlier.readings = later.readings;
    earlier.names.insert(earlier.names.end(), later.names.begin(), later.names.end());
    return true;
  }

  const Grammar& grammar_;
  const Directory& directory_;
  const ByAction<Action>& actions_;
  bool is_strict_;
  std::span<const TypedWord> words_;
  Chart chart_;
  std::vector<Segment> cover_;
  std::vector<Move> moves_;
  double for_ = 0;
  double against_ = 0;
};

}  // namespace

Message read_message(const Idiom& idiom, std::string_view line) {
  const std::vector<TypedWord> words = idiom.grammar.glossary.read(line);
  if (words.size() > max_line_words) return {};
  LineReader reader(idiom, words);
  Message message{reader.remarks()};
  reader.note_choice(message);
  return message;
}

}  // namespace troupe
