add_module(codeobj
           SOURCES comgr.c functions.c instructions.c object.c source.c status.c table.c uri.c
           USES base demangler public_headers third_party::libdw third_party::libelf)

add_shared_library(rocprofiler-sdk-codeobj EXPORTS exports.map MODULES codeobj)
publish_library(rocprofiler-sdk-codeobj "Functions, instructions and source lines of AMD GPU code")
