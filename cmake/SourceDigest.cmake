# A script that writes OUTPUT, a source file with a digest of the sources in FOLDER. The build cache has it in its
# keys, so that no build of the program takes another one's results.
file(GLOB_RECURSE sources "${FOLDER}/*.cpp" "${FOLDER}/*.h")
set(digest "")
foreach(source IN LISTS sources)
    file(SHA256 "${source}" part)
    string(SHA256 digest "${digest}${part}")
endforeach()
file(WRITE "${OUTPUT}" "namespace wolf {\nconst char* coreSourceDigest() { return \"${digest}\"; }\n}\n")
