troupe_library(loader USES troupe::community Boost::headers fmt::fmt nlohmann_json::nlohmann_json
  ICU::uc PkgConfig::utf8proc PkgConfig::yaml)
troupe_embed(troupe_loader shipped_files . *.yaml *.lua *.schema.json)
troupe_library(fatima USES troupe::loader)
