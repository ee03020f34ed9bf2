find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/embed.py ${embedded}
    DEPENDS embed.py page.html page.css format.js table.js timeline.js page.js
    COMMENT "Embedding the report's page" VERBATIM)
add_library(html_page STATIC ${embedded})
target_sources(export PRIVATE exporter.c page.c)
target_link_libraries(export PRIVATE html_page)
