// What counts for a reading of a line, and what counts against it.
#pragma once

namespace troupe::evidence {

// Words that a phrase accounts for.
inline constexpr double plain_word = 1;
inline constexpr double guessed_word = 0.7;
inline constexpr double common_word = 0.4;
inline constexpr double filler = 0.25;
inline constexpr double name = 0.5;  ///< On top of its words.
inline constexpr double negation = 0.3;
inline constexpr double pronoun = -0.05;

// What a phrase has to overlook.
inline constexpr double filler_left_out = -0.1;
inline constexpr double word_passed_over = -0.02;  ///< By a phrase's `...`.
inline constexpr double clause_crossed = -0.25;
inline constexpr double stray_common_word = -0.4;
inline constexpr double stray_known_word = -0.6;
inline constexpr double stray_word = -1;

}  // namespace troupe::evidence
