add_module(base SOURCES array.c clock.c directory.c hash.c library.c log.c map.c peek.c registry.c wait.c
           USES Threads::Threads ${CMAKE_DL_LIBS})
if(TARGET third_party::libiberty)
    add_module(demangler SOURCES demangler.c USES base third_party::libiberty)
endif()
