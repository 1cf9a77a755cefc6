// Feelings and agendas as records, and back.
#pragma once

#include "memory/records/codec.h"

namespace troupe {

records::Feelings encode_feelings(const Codec& codec, const Feelings& feelings);
Feelings decode_feelings(const Codec& codec, const records::Feelings& record);

records::Agenda encode_agenda(const Codec& codec, const Agenda& agenda);
Agenda decode_agenda(const Codec& codec, const records::Agenda& record);

}  // namespace troupe
