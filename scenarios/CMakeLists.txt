troupe_library(loader USES troupe::community fmt::fmt PkgConfig::utf8proc PkgConfig::yaml)
troupe_embed(troupe_loader shipped_files . *.yaml *.lua)
