// Turns what a game reports into inputs. Each throws a `Failure` that names the field at fault.
#pragma once

#include "agents/community/community.h"
#include "agents/community/input.h"
#include "troupe/v1/troupe_service.pb.h"

namespace troupe {

input::Report report_in(const Community& community, const v1::ReportEventRequest& request);
input::SetFacts facts_in(const Community& community, const v1::SetFactsRequest& request);

}  // namespace troupe
