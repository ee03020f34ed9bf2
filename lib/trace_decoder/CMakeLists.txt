# It needs no library, since the SDK contains it.
add_module(trace_decoder SOURCES decoder.c encoding.c huge_array.c image.c loads.c markers.c
           occupancy.c stitch.c wave.c USES base public_headers)
