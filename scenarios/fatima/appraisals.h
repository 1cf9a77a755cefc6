// Appraisal rules as reactions.
#pragma once

#include <string>

#include "scenarios/fatima/query.h"

namespace troupe::fatima {

/// Those about actions.
void write_appraisals(Draft& draft);

/// Those that fit one change of belief, which a reaction to the deed has just made. `witness` holds
/// for those who perceive it, and has bound the property's variables. A deleted belief has no
/// value.
void appraise_change(const Query& witness, const Deed& deed, const Name& property, bool is_deleted);

/// Each rule about a change that no effect makes gets an event, for a game to report.
void write_unreached_appraisals(Draft& draft);

}  // namespace troupe::fatima
