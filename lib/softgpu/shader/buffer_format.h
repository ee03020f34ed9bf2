// Conversion between the elements of a formatted buffer and the values in registers.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    FORMAT_COMPONENTS = 4,
    // The dst_sel that takes each component from its own place.
    SELECT_XYZW = 4 | 5 << 3 | 6 << 6 | 7 << 9,
};

struct buffer_format {
    uint8_t data_format, number_format;
    uint16_t dst_sel;
    bool half; // the registers hold 16-bit values
};

// The bytes in an element, or 0 if the format is invalid.
unsigned buffer_format_size(const struct buffer_format *format);

// A NULL element is one that is out of range.
void buffer_format_unpack(const struct buffer_format *format, const uint32_t *element,
                          uint32_t values[FORMAT_COMPONENTS]);

void buffer_format_pack(const struct buffer_format *format,
                        const uint32_t values[FORMAT_COMPONENTS],
                        uint32_t element[FORMAT_COMPONENTS]);
