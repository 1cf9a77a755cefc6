troupe_library(loader USES troupe::community fmt::fmt PkgConfig::utf8proc PkgConfig::yaml)

# The shipped stories and packs are built in, so that the program needs no files beside it.
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*.yaml")
add_custom_command(
  OUTPUT shipped_files.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${shipped}" "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp"
          -P "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS ${shipped} "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake"
  VERBATIM)
target_sources(troupe_loader PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp")
