// An agent's intentions and experience, as a snapshot holds them.
#pragma once

#include "memory/records/codec.h"

namespace troupe {

records::Agenda encode_agenda(const Codec& codec, const Agenda& agenda);
Agenda decode_agenda(const Codec& codec, const records::Agenda& record);

}  // namespace troupe
