// The ways to an aim that need no planning, habit and trial, and what she learns from a try.
#pragma once

#include "agents/mind/mind.h"

namespace troupe {

/// The execution manager puts a plan into her head.
void give_steps(Mind& mind, Intention& intention, std::span<const Act> steps);

/// Goes on with such a plan, if she has one and its next step is open.
bool follow_given_steps(Mind& mind, Intention& intention);

/// Begins or goes on with the steps that have worked before. Unless she has `no_better`, they must
/// have worked often enough. Returns false if there is no such habit, or if it has let her down.
bool follow_habit(Mind& mind, Intention& intention, bool no_better);

/// Picks one of the goal's `tries` that she has not tried yet. Returns false if none is left.
bool experiment(Mind& mind, Intention& intention);

/// Notes one of her own steps toward the aim.
void note_step(Mind& mind, Intention& intention, const Act& act, bool failed);

/// Counts the try, keeps or breaks the habit, and moves her certainty and competence.
void learn_from_try(Mind& mind, const Intention& intention, bool achieved);

}  // namespace troupe
