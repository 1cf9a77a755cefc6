#include "server/engine/sources_record.h"

namespace troupe {

records::Sources encode_sources(const Sources& sources) {
  records::Sources record;
  record.set_main_file(sources.main_file);
  for (const auto& [path, content] : sources.files) {
    v1::File& file = *record.add_files();
    file.set_path(path);
    file.set_content(content);
  }
  for (const auto& [name, value] : sources.overrides) {
    v1::Argument& setting = *record.add_overrides();
    setting.set_name(name);
    setting.set_value(value);
  }
  return record;
}

Sources decode_sources(const records::Sources& record) {
  Sources sources{record.main_file()};
  for (const v1::File& file : record.files()) sources.files[file.path()] = file.content();
  for (const v1::Argument& setting : record.overrides())
    sources.overrides[setting.name()] = setting.value();
  return sources;
}

}  // namespace troupe
