// The part of the codec that reads and writes the journal.
#include "memory/records/codec.h"
#include "memory/records/stand_in_record.h"

namespace troupe {
namespace {

class InputEncoder {
 public:
  InputEncoder(const Codec& codec, records::Input& message) : codec_(codec), message_(message) {}

  void operator()(const input::Begin& /*begin*/) { message_.mutable_begin(); }
  void operator()(const input::Wake& /*wake*/) { message_.mutable_wake(); }
  void operator()(const input::Wait& wait) { message_.set_wait_until(milliseconds_of(wait.until)); }
  void operator()(const input::Join& join) {
    *(join.holder == Controller::program ? message_.mutable_join_as_program()
                                         : message_.mutable_join()) = codec_.text(join.role);
  }
  void operator()(const input::Offer& offer) {
    records::Input::Bid& stored = *message_.mutable_bid();
    stored.set_role(codec_.text(offer.role));
    stored.set_call(offer.call);
    *stored.mutable_tender() = codec_.encode(offer.tender);
  }
  void operator()(const input::Leave& leave) { message_.set_leave(codec_.text(leave.role)); }
  void operator()(const input::Request& request) {
    *message_.mutable_request() = codec_.encode(request.act);
  }
  void operator()(const input::Recall& recall) {
    *message_.mutable_recall() = codec_.encode(recall.cue, recall.episodes, recall.knowledge);
  }
  void operator()(const input::Report& report) {
    records::Input::Report& stored = *message_.mutable_report();
    *stored.mutable_act() = codec_.encode(report.act);
    stored.set_failed(report.failed);
    stored.set_place(codec_.text(report.place));
    if (report.witnesses)
      codec_.encode(*report.witnesses, *stored.mutable_witnesses()->mutable_roles());
  }
  void operator()(const input::Finish& finish) {
    message_.mutable_finish()->set_role(codec_.text(finish.role));
    message_.mutable_finish()->set_failed(finish.failed);
  }
  void operator()(const input::SetFacts& setting) {
    records::Input::SetFacts& stored = *message_.mutable_set_facts();
    codec_.encode_all(setting.facts, *stored.mutable_facts());
    if (setting.witnesses)
      codec_.encode(*setting.witnesses, *stored.mutable_witnesses()->mutable_roles());
  }
  void operator()(const input::Say& say) {
    message_.mutable_say()->set_role(codec_.text(say.role));
    message_.mutable_say()->set_text(say.text);
    if (!say.heard) return;
    v1::Utterance& heard = *message_.mutable_say()->mutable_heard();
    heard.set_result(static_cast<v1::Utterance::Result>(static_cast<int>(say.heard->result) + 1));
    codec_.encode_all(say.heard->acts, *heard.mutable_acts());
  }
  void operator()(const input::Train& training) {
    message_.mutable_train()->set_role(codec_.text(training.role));
    *message_.mutable_train()->mutable_profile() = encode_profile(codec_, *training.profile);
  }
  void operator()(const input::Instruct& instruct) {
    message_.mutable_instruct()->set_role(codec_.text(instruct.role));
    message_.mutable_instruct()->set_text(instruct.text);
    message_.mutable_instruct()->set_afresh(instruct.afresh);
    for (const Instruction& instruction : instruct.heard) {
      records::Input::Instruction& stored = *message_.mutable_instruct()->add_heard();
      codec_.encode_all(instruction.acts, *stored.mutable_acts());
      stored.set_forbids(instruction.forbids);
    }
  }
  void operator()(const input::Debrief& debrief) {
    message_.mutable_debrief()->set_role(codec_.text(debrief.role));
    message_.mutable_debrief()->set_again(debrief.again);
  }
  void operator()(const input::Patch& /*patch*/) { message_.mutable_patch(); }

 private:
  const Codec& codec_;
  records::Input& message_;
};

template <typename Message>
std::optional<std::vector<Symbol>> witnesses_of(const Codec& codec, const Message& message) {
  if (!message.has_witnesses()) return std::nullopt;
  return codec.decode(message.witnesses().roles());
}

input::Say decode_say(const Codec& codec, const records::Input::Say& message) {
  input::Say say{codec.name(message.role()), message.text()};
  if (!message.has_heard()) return say;
  Hearing& heard =
      say.heard.emplace(Hearing{static_cast<Hearing::Result>(message.heard().result() - 1)});
  codec.decode_each("move", message.heard().acts(), heard.acts);
  if (heard.result == Hearing::Result::understood && heard.acts.empty())
    throw DamagedRecord("a line was understood, and has no move");
  return say;
}

input::Instruct decode_instruct(const Codec& codec, const records::Input::Instruct& message) {
  input::Instruct instruct{codec.name(message.role()), message.text(), message.afresh()};
  for (const records::Input::Instruction& stored : message.heard()) {
    instruct.heard.push_back({.forbids = stored.forbids()});
    codec.decode_each("order", stored.acts(), instruct.heard.back().acts);
  }
  return instruct;
}

}  // namespace

records::Input Codec::encode(const Input& input) const {
  records::Input message;
  std::visit(InputEncoder(*this, message), input);
  return message;
}

records::Tender Codec::encode(const Tender& tender) const {
  records::Tender message;
  if (tender.act) *message.mutable_act() = encode(*tender.act);
  message.set_urge(tender.urge);
  message.set_line(tender.line);
  return message;
}

Tender Codec::decode(const records::Tender& message) const {
  return {message.has_act() ? std::optional(decode_intended(message.act())) : std::nullopt,
          message.urge(), message.line()};
}

Input Codec::decode(const records::Input& message) const {
  switch (message.kind_case()) {
    case records::Input::kBegin:
      return input::Begin{};
    case records::Input::kWake:
      return input::Wake{};
    case records::Input::kWaitUntil:
      return input::Wait{time_at(message.wait_until())};
    case records::Input::kJoin:
      return input::Join{name(message.join())};
    case records::Input::kJoinAsProgram:
      return input::Join{name(message.join_as_program()), Controller::program};
    case records::Input::kBid:
      return input::Offer{name(message.bid().role()), message.bid().call(),
                          decode(message.bid().tender())};
    case records::Input::kLeave:
      return input::Leave{name(message.leave())};
    case records::Input::kRequest:
      return input::Request{decode(message.request())};
    case records::Input::kRecall:
      return decode(message.recall());
    case records::Input::kReport: {
      const records::Input::Report& report = message.report();
      return input::Report{decode(report.act()), report.failed(), name(report.place()),
                           witnesses_of(*this, report)};
    }
    case records::Input::kFinish:
      return input::Finish{name(message.finish().role()), message.finish().failed()};
    case records::Input::kSetFacts: {
      input::SetFacts setting{{}, witnesses_of(*this, message.set_facts())};
      for (const v1::Fact& fact : message.set_facts().facts())
        setting.facts.push_back(decode(fact));
      return setting;
    }
    case records::Input::kSay:
      return decode_say(*this, message.say());
    case records::Input::kTrain:
      return input::Train{name(message.train().role()),
                          decode_profile(*this, message.train().profile())};
    case records::Input::kInstruct:
      return decode_instruct(*this, message.instruct());
    case records::Input::kDebrief:
      return input::Debrief{name(message.debrief().role()), message.debrief().again()};
    default:
      throw DamagedRecord("an input of an unknown kind");
  }
}

}  // namespace troupe
