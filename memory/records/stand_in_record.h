// Stand-ins as they are stored, and as the API shows them.
#pragma once

#include "memory/records/codec.h"

namespace troupe {

records::Profile encode_profile(const Codec& codec, const Profile& profile);
std::shared_ptr<const Profile> decode_profile(const Codec& codec, const records::Profile& record);

records::StandIn encode_stand_in(const Codec& codec, const StandIn& stand_in);
StandIn decode_stand_in(const Codec& codec, const records::StandIn& record);

v1::StandIn describe_stand_in(const Codec& codec, const StandIn& stand_in, Time now);

}  // namespace troupe
