troupe_library(terminal USES troupe::api_grpc fmt::fmt PkgConfig::utf8proc)
