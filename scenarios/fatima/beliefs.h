// The toolkit's beliefs as a story's facts: reading one, and setting one.
#pragma once

#include <string>
#include <vector>

#include "scenarios/fatima/query.h"

namespace troupe::fatima {

/// `property` is such as `Age([x])` or `ToM(Bob, Age([x]))`.
Operand read_belief(Query& query, const Name& property);

/// The effects that give the belief this value, or delete it if that is nil. They take in the
/// query's loops and tests.
std::vector<std::string> set_belief(Query& query, const Name& property, const Operand& value,
                                    double certainty = 1);

}  // namespace troupe::fatima
