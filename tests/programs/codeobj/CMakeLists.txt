# test_codeobj.py and test_codeobj_cxx.py compile the other sources.
add_test_program(codeobj_stress SOURCES stress.c USES rocprofiler-sdk-codeobj)
