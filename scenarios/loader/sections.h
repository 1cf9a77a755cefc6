// The steps that turn an outline into a scenario, in the order in which they must run.
#pragma once

#include <string>

#include "scenarios/loader/lexicon.h"
#include "scenarios/loader/outline.h"

namespace troupe {

class PhraseReader;
class ScriptReader;
struct Scope;

/// Places, the cast, extras and kinds.
void declare_names(Lexicon& lexicon, const Outline& outline);

/// Their names, so that a setting or an expression can give one.
void declare_cultures(Lexicon& lexicon, const Outline& outline);

/// Each action's name, parameters and manners.
void declare_actions(Lexicon& lexicon, const Outline& outline);

/// Their names, so that any expression can ask about them.
void declare_goals(Lexicon& lexicon, const Outline& outline);
void declare_episodes(Lexicon& lexicon, const Outline& outline);

/// The names of stand-ins' inner states and behaviours.
void declare_stand_ins(Lexicon& lexicon, const Outline& outline);

/// The engine's settings and the author's constants.
void read_settings(Lexicon& lexicon, const Outline& outline, const Overrides& overrides);

/// The tags of the story's own language, and then of its translations.
std::vector<std::string> languages_of(const Outline& outline);
void read_languages(Lexicon& lexicon, const Outline& outline);

/// Traits, relations, facts and definitions.
void declare_vocabulary(Lexicon& lexicon, const Outline& outline);

/// The rest of each action.
void read_actions(Lexicon& lexicon, const Outline& outline, ScriptReader& script);

void read_motives(Lexicon& lexicon, const Outline& outline);
void tie_actions_to_motives(Lexicon& lexicon, const Outline& outline);
void read_reactions(Lexicon& lexicon, const Outline& outline);

/// Goals and interests.
void read_goals(Lexicon& lexicon, const Outline& outline);

void read_episodes(Lexicon& lexicon, const Outline& outline, ScriptReader& script);
void read_drama(Lexicon& lexicon, const Outline& outline, ScriptReader& script);

/// The effectors of an arc whose states have these names.
std::vector<Effector> read_effectors(Lexicon& lexicon, const Node& map, const Scope& scope,
                                     std::span<const std::string> states, ScriptReader& script);

/// Their percepts, rules and questionnaire.
void read_stand_ins(Lexicon& lexicon, const Outline& outline, ScriptReader& script);

/// All that typed text is matched against, for moves and for orders. `read_typing` is a part of it.
void read_hears(Lexicon& lexicon, const Outline& outline);
void read_typing(Lexicon& lexicon, const Outline& outline, PhraseReader& phrases);

void read_bots(Lexicon& lexicon, const Outline& outline);
void read_production(Lexicon& lexicon, const Outline& outline);

/// How the world and every character start.
void read_start(Lexicon& lexicon, const Outline& outline);

/// These follow it, because they may depend on a character's traits.
void read_temperaments(Lexicon& lexicon, const Outline& outline);
void read_drives(Lexicon& lexicon, const Outline& outline);
void read_cultures(Lexicon& lexicon, const Outline& outline);

/// Trains a stand-in for each member of the cast who has `answers`.
void read_answer_sheets(Lexicon& lexicon, const Outline& outline);

void read_measures(Lexicon& lexicon, const Outline& outline);

}  // namespace troupe
