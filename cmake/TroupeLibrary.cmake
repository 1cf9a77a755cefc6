# troupe_library(<folder> [USES <target>...]) makes the target troupe::<name> from one folder.
#
# Headers are included by their path from the project's root, but each target sees only its own
# folder and those of the targets that it uses. Including against the architecture does not compile.
function(troupe_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME" "USES")
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  string(REGEX REPLACE "/$" "" folder "${folder}")
  if(NOT arg_NAME)
    cmake_path(GET folder FILENAME arg_NAME)
  endif()

  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE from_root)
  set(view "${PROJECT_BINARY_DIR}/include/${arg_NAME}")
  set(link "${view}/${from_root}")
  cmake_path(GET link PARENT_PATH link_parent)
  file(MAKE_DIRECTORY "${link_parent}")
  file(CREATE_LINK "${folder}" "${link}" SYMBOLIC)

  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(troupe_${arg_NAME} STATIC ${sources})
  add_library(troupe::${arg_NAME} ALIAS troupe_${arg_NAME})
  target_include_directories(troupe_${arg_NAME} PUBLIC "$<BUILD_INTERFACE:${view}>")
  target_link_libraries(troupe_${arg_NAME} PUBLIC ${arg_USES}
    PRIVATE $<BUILD_INTERFACE:troupe_warnings>)
  set_target_properties(troupe_${arg_NAME} PROPERTIES TROUPE_FOLDER "${from_root}")
endfunction()

# troupe_embed(<target> <function> <folder> <pattern>... [DEPENDS <file>...]) builds a folder's files
# into the program, so that it needs none beside it. Give DEPENDS if the build makes the folder.
function(troupe_embed target function folder)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "DEPENDS")
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  if(NOT arg_DEPENDS)
    list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE arg_DEPENDS CONFIGURE_DEPENDS ${patterns})
  endif()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DPATTERNS=${arg_UNPARSED_ARGUMENTS}"
            "-DFUNCTION=${function}" "-DOUTPUT=${source}" -P "${script}"
    DEPENDS ${arg_DEPENDS} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
