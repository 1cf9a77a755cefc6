// Social importance as a relation, and social exchanges as definitions.
#pragma once

#include "scenarios/fatima/query.h"

namespace troupe::fatima {

void write_social_importance(Draft& draft);
void write_exchanges(Draft& draft);

/// `SI(target)`.
Operand social_importance(Query& query, const Name& property);

/// `Volition(exchange, step, target, mode)`.
Operand volition(Query& query, const Name& property);

}  // namespace troupe::fatima
