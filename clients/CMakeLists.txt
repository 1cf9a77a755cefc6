troupe_library(terminal USES troupe::api_grpc fmt::fmt PkgConfig::edit PkgConfig::utf8proc)
