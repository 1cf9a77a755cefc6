#include "memory/records/arc_record.h"

namespace troupe {

records::Core::Arc encode_progress(const Codec& codec, const Arc& arc,
                                   const ArcProgress& progress) {
  records::Core::Arc record;
  record.set_name(codec.text(arc.name));
  record.set_state(codec.text(arc.states[progress.state].name));
  record.set_turns_in_state(progress.turns_in_state);
  for (std::size_t index = 0; index < arc.measures.size(); ++index) {
    records::Core::Measure& measure = *record.add_measures();
    measure.set_name(codec.text(arc.measures[index].name));
    measure.set_on_entry(progress.measures_on_entry[index]);
  }
  for (std::size_t index = 0; index < arc.milestones.size(); ++index) {
    const std::string& name = codec.text(arc.milestones[index].name);
    if (progress.milestones[index] == Milestone::Status::reached) record.add_beats_reached(name);
    if (progress.milestones[index] == Milestone::Status::missed) record.add_beats_missed(name);
  }
  for (std::size_t index = 0; index < arc.effectors.size(); ++index) {
    if (progress.uses[index].times == 0) continue;
    records::Core::Use& use = *record.add_uses();
    use.set_effector(codec.text(arc.effectors[index].name));
    use.set_times(progress.uses[index].times);
    use.set_last_turn(progress.uses[index].last_turn);
  }
  return record;
}

void restore_progress(const Codec& codec, const Arc& arc, const records::Core::Arc& record,
                      ArcProgress& progress) {
  codec.attempt("state of an arc", [&] {
    progress.state = position_of(codec, arc.states, record.state());
    progress.turns_in_state = record.turns_in_state();
  });
  codec.attempt_each("measure", record.measures(), [&](const records::Core::Measure& measure) {
    progress.measures_on_entry[position_of(codec, arc.measures, measure.name())] =
        measure.on_entry();
  });
  codec.attempt_each("beat", record.beats_reached(), [&](const std::string& name) {
    progress.milestones[position_of(codec, arc.milestones, name)] = Milestone::Status::reached;
  });
  codec.attempt_each("beat", record.beats_missed(), [&](const std::string& name) {
    progress.milestones[position_of(codec, arc.milestones, name)] = Milestone::Status::missed;
  });
  codec.attempt_each("use of an effector", record.uses(), [&](const records::Core::Use& use) {
    progress.uses[position_of(codec, arc.effectors, use.effector())] = {use.times(),
                                                                        use.last_turn()};
  });
}

}  // namespace troupe
