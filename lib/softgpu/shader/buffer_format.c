// The data formats and number formats of buffers.
#include "softgpu/shader/buffer_format.h"
#include "softgpu/shader/floats.h"

enum number_format {
    BUF_NUM_FORMAT_UNORM,
    BUF_NUM_FORMAT_SNORM,
    BUF_NUM_FORMAT_USCALED,
    BUF_NUM_FORMAT_SSCALED,
    BUF_NUM_FORMAT_UINT,
    BUF_NUM_FORMAT_SINT,
    BUF_NUM_FORMAT_FLOAT = 7,
};

enum {
    SEL_1 = 1,
    SEL_X = 4,
    SEL_W = 7,
    UNSIGNED_HALF_BITS = 15, // floats of 10 and 11 bits are the top of these
};

// The widths of x, y, z and w, from the lowest bit, for each BUF_DATA_FORMAT.
static const uint8_t component_widths[16][FORMAT_COMPONENTS] = {
    [1] = {8},
    [2] = {16},
    [3] = {8, 8},
    [4] = {32},
    [5] = {16, 16},
    [6] = {11, 11, 10},
    [7] = {10, 11, 11},
    [8] = {2, 10, 10, 10},
    [9] = {10, 10, 10, 2},
    [10] = {8, 8, 8, 8},
    [11] = {32, 32},
    [12] = {16, 16, 16, 16},
    [13] = {32, 32, 32},
    [14] = {32, 32, 32, 32},
};

unsigned buffer_format_size(const struct buffer_format *format)
{
    const uint8_t *widths = component_widths[format->data_format];
    return (widths[0] + widths[1] + widths[2] + widths[3]) / 8;
}

static bool is_integer(const struct buffer_format *format)
{
    return format->number_format == BUF_NUM_FORMAT_UINT ||
           format->number_format == BUF_NUM_FORMAT_SINT;
}

static bool is_signed(const struct buffer_format *format)
{
    return format->number_format == BUF_NUM_FORMAT_SNORM ||
           format->number_format == BUF_NUM_FORMAT_SSCALED ||
           format->number_format == BUF_NUM_FORMAT_SINT;
}

static uint32_t number_to_register(const struct buffer_format *format, double number)
{
    if (is_integer(format))
        return (int64_t)number & low_bits(format->half ? 16 : 32);
    return format->half ? half_from_double(number) : float_bits((float)number);
}

static double register_to_number(const struct buffer_format *format, uint32_t value)
{
    if (!is_integer(format))
        return format->half ? half_to_float(value) : float_from_bits(value);
    return is_signed(format) ? (double)sign_extend(value, format->half ? 16 : 32) : value;
}

static bool is_unchanged(const struct buffer_format *format, unsigned width)
{
    return format->number_format == BUF_NUM_FORMAT_FLOAT && width == (format->half ? 16 : 32);
}

static uint32_t unpack_component(const struct buffer_format *format, uint32_t bits, unsigned width)
{
    if (is_unchanged(format, width))
        return bits;
    double number = is_signed(format) ? (double)sign_extend(bits, width) : bits;
    if (format->number_format == BUF_NUM_FORMAT_FLOAT)
        number = width == 32
                     ? float_from_bits(bits)
                     : half_to_float(width == 16 ? bits : bits << (UNSIGNED_HALF_BITS - width));
    else if (format->number_format <= BUF_NUM_FORMAT_SNORM)
        number = fmax(number / (double)low_bits(width - is_signed(format)), -1);
    return number_to_register(format, number);
}

static uint32_t pack_component(const struct buffer_format *format, uint32_t value, unsigned width)
{
    if (is_unchanged(format, width))
        return value;
    double number = register_to_number(format, value);
    if (format->number_format == BUF_NUM_FORMAT_FLOAT) {
        if (width >= 16)
            return width == 32 ? float_bits((float)number) : half_from_double(number);
        return half_from_double(number < 0 ? 0 : fabs(number)) >> (UNSIGNED_HALF_BITS - width);
    }
    double most = (double)low_bits(width - is_signed(format));
    if (format->number_format <= BUF_NUM_FORMAT_SNORM)
        number = roundeven(confine(number, -1, 1) * most);
    return (int64_t)confine(number, is_signed(format) ? -most - 1 : 0, most) & low_bits(width);
}

void buffer_format_unpack(const struct buffer_format *format, const uint32_t *element,
                          uint32_t values[FORMAT_COMPONENTS])
{
    // What each dst_sel stands for. Components that the format lacks are 0, but w is 1.
    uint32_t choices[SEL_W + 1] = {[SEL_1] = number_to_register(format, 1)};
    if (element) {
        choices[SEL_W] = choices[SEL_1];
        const uint8_t *widths = component_widths[format->data_format];
        for (unsigned i = 0, low = 0; i < FORMAT_COMPONENTS && widths[i]; low += widths[i++])
            choices[SEL_X + i] = unpack_component(
                format, element[low / 32] >> low % 32 & low_bits(widths[i]), widths[i]);
    }
    for (unsigned i = 0; i < FORMAT_COMPONENTS; i++)
        values[i] = choices[field(format->dst_sel, 3 * i + 2, 3 * i)];
}

void buffer_format_pack(const struct buffer_format *format,
                        const uint32_t values[FORMAT_COMPONENTS],
                        uint32_t element[FORMAT_COMPONENTS])
{
    const uint8_t *widths = component_widths[format->data_format];
    memset(element, 0, FORMAT_COMPONENTS * sizeof *element);
    for (unsigned i = 0, low = 0; i < FORMAT_COMPONENTS && widths[i]; low += widths[i++])
        element[low / 32] |= pack_component(format, values[i], widths[i]) << low % 32;
}
