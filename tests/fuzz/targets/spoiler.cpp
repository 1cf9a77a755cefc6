#include "tests/fuzz/targets/spoiler.h"

#include <array>
#include <limits>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/text_format.h>

namespace troupe::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using Record = google::protobuf::Message;

constexpr std::array numbers{"0",
                             "1",
                             "2",
                             "3",
                             "7",
                             "63",
                             "64",
                             "255",
                             "-1",
                             "-2",
                             "1000",
                             "86400000",
                             "-86400000",
                             "999999999",
                             "4294967295",
                             "315576000000",
                             "-315576000000",
                             "284000000000000",
                             "4503599627370496",
                             "-4503599627370496",
                             "9223372036854775807",
                             "18446744073709551615",
                             "0.5",
                             "-0.5",
                             "1e-300",
                             "1e15",
                             "-1e15",
                             "1e308",
                             "inf",
                             "nan",
                             "true",
                             "false"};

void collect(Record& record, std::vector<Record*>& all) {
  all.push_back(&record);
  const auto& reflection = *record.GetReflection();
  std::vector<const FieldDescriptor*> fields;
  reflection.ListFields(record, &fields);
  for (const FieldDescriptor* field : fields) {
    if (field->message_type() == nullptr || field->is_map()) continue;
    if (!field->is_repeated()) collect(*reflection.MutableMessage(&record, field), all);
    for (int index = 0; field->is_repeated() && index < reflection.FieldSize(record, field);
         ++index)
      collect(*reflection.MutableRepeatedMessage(&record, field, index), all);
  }
}

}  // namespace

std::size_t Spoiler::pick(std::size_t choices) {
  std::size_t number = 0;
  for (std::size_t reach = 1; reach < choices && !bytes_.empty(); reach <<= 8U) {
    number = number << 8U | static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
  }
  return number % choices;
}

void Spoiler::spoil(Record& record, const std::vector<std::string>& names) {
  std::vector<Record*> all;
  collect(record, all);
  Record& victim = *all[pick(all.size())];
  const auto index_below = [&](int count) {
    return static_cast<int>(pick(static_cast<std::size_t>(count)));
  };
  if (victim.GetDescriptor()->field_count() == 0) return;
  const FieldDescriptor* field =
      victim.GetDescriptor()->field(index_below(victim.GetDescriptor()->field_count()));
  const auto& reflection = *victim.GetReflection();
  const int size = field->is_repeated() ? reflection.FieldSize(victim, field) : 0;
  if (pick(4) == 0) {
    if (size == 0) return reflection.ClearField(&victim, field);
    reflection.SwapElements(&victim, field, index_below(size), size - 1);
    return reflection.RemoveLast(&victim, field);
  }
  if (field->message_type() != nullptr) {
    const Record* model = all[pick(all.size())];
    for (const Record* other : all) {
      if (model->GetDescriptor() != field->message_type()) model = other;
    }
    // Setting a field of a oneof may destroy the model.
    const std::string bytes =
        model->GetDescriptor() == field->message_type() ? model->SerializeAsString() : "";
    (field->is_repeated() ? reflection.AddMessage(&victim, field)
                          : reflection.MutableMessage(&victim, field))
        ->ParseFromString(bytes);
  } else if (field->cpp_type() != FieldDescriptor::CPPTYPE_STRING) {
    const google::protobuf::LogSilencer of_numbers_that_do_not_fit;
    google::protobuf::TextFormat::ParseFieldValueFromString(numbers[pick(numbers.size())], field,
                                                            &victim);
  } else if (field->is_repeated()) {
    reflection.AddString(&victim, field, names[pick(names.size())]);
  } else {
    reflection.SetString(&victim, field, names[pick(names.size())]);
  }
}

}  // namespace troupe::fuzz
