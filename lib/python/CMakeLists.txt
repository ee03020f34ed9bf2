# The roctx module is pure Python, so one copy serves every version.
set(package lib/python3/site-packages/roctx)
configure_file(roctx/version.py ${PROJECT_BINARY_DIR}/${package}/version.py @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/${package}/version.py DESTINATION ${package})
foreach(name __init__.py context_decorators.py libpyroctx.py py.typed)
    configure_file(roctx/${name} ${PROJECT_BINARY_DIR}/${package}/${name} COPYONLY)
    install(FILES roctx/${name} DESTINATION ${package})
endforeach()
