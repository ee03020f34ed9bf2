add_module(base SOURCES array.c clock.c log.c map.c USES Threads::Threads)
