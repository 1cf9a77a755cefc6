// Drama models and relations as the API shows them.
#pragma once

#include <span>
#include <vector>

#include "agents/community/community.h"
#include "troupe/v1/inspection.pb.h"

namespace troupe {

v1::DramaModel describe_drama(const Community& community);

/// Each of the story's relations, from her toward each of these but herself.
std::vector<v1::Relation> describe_relations(const Community& community, Symbol owner,
                                             std::span<const Symbol> others);

}  // namespace troupe
