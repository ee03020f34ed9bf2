foreach(name line pairing)
    add_unit_test(kfd_${name} SOURCES ${name}.c USES sdk_kfd)
endforeach()
