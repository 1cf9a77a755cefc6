find_path(PROTOZERO protozero/pbf_writer.hpp REQUIRED)
troupe_library(records USES troupe::explanation troupe::record_protos fmt::fmt PkgConfig::zstd)
target_include_directories(troupe_records SYSTEM PRIVATE "${PROTOZERO}")
troupe_library(store USES troupe::records SQLiteCpp SQLite::SQLite3 OpenSSL::Crypto
  nlohmann_json::nlohmann_json Threads::Threads)
troupe_library(session USES troupe::store Boost::headers ZLIB::ZLIB)
