troupe_library(loader USES troupe::community fmt::fmt ICU::uc PkgConfig::utf8proc PkgConfig::yaml)
troupe_embed(troupe_loader shipped_files . *.yaml *.lua *.schema.json)
