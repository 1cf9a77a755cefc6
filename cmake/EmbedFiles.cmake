# cmake -DFOLDER=<folder> -DPATTERNS=<globs> -DFUNCTION=<name> -DOUTPUT=<source file> -P EmbedFiles.cmake
# defines a function in the namespace troupe that gives the folder's files.
list(TRANSFORM PATTERNS PREPEND "${FOLDER}/")
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" ${PATTERNS})

set(arrays "")
set(entries "")
set(index 0)
foreach(path IN LISTS paths)
  file(READ "${FOLDER}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "constexpr char file${index}[] = {${bytes}0};\n")
  string(APPEND entries "  {\"${path}\", {file${index}, sizeof file${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include \"scenarios/loader/sources.h\"
namespace troupe {
namespace {
${arrays}constexpr ShippedFile files[] = {
${entries}};
}
std::span<const ShippedFile> ${FUNCTION}() { return files; }
}
")
