// Mends and prints the members of random structs, for the visitors that json_keys.py writes.
#pragma once

static std::mt19937_64 random_bits;
static unsigned round_number;
static std::string printed; // each number is followed by a comma

template <typename Number> static auto print(Number number)
{
    if constexpr (std::is_enum_v<Number>) {
        return print(static_cast<std::underlying_type_t<Number>>(number));
    } else {
        printed += std::to_string(number) + ",";
        return number;
    }
}

static void *random_bytes(size_t count)
{
    auto *bytes = new unsigned char[count];
    std::generate_n(bytes, count, std::ref(random_bits));
    return bytes;
}

template <typename Value> static Value *make_random(size_t count)
{
    return static_cast<Value *>(random_bytes(count * sizeof(Value)));
}

template <typename Value> static auto set_size(Value &value, int) -> decltype(void(value.size))
{
    value.size = sizeof value;
}

template <typename Value> static void set_size(Value &, ...)
{
}

template <typename Selector> static void choose(Selector &selector, std::vector<int> values)
{
    selector = static_cast<Selector>(values[round_number % values.size()]);
}

// One round has null arrays whose counts are not 0.
template <typename Element, typename Count> static void allocate(Element *&elements, Count &count)
{
    count = round_number ? random_bits() % 4 : 2;
    elements = round_number ? make_random<Element>(count) : nullptr;
}

template <typename Value> static void visit_pointer(const Value *&pointer)
{
    Value *value = print(random_bits() % 4) ? make_random<Value>(1) : nullptr;
    if (value)
        visit(*value);
    pointer = value;
}

template <typename Element> static void visit_array(Element *elements, size_t count)
{
    for (size_t i = 0, end = print(elements ? count : 0); i < end; i++) {
        if constexpr (std::is_pointer_v<Element>)
            visit_pointer(elements[i]);
        else
            visit(const_cast<std::remove_const_t<Element> &>(elements[i]));
    }
}

static void visit_string(const char *&text)
{
    static const char *const texts[] = {
        nullptr, "",
        "plain", "a \"quote\", \\ and \t\n\x01",
        "é € 😀", "bad \xff, cut \xe2\x82, long \xc0\xaf, surrogate \xed\xa0\x80, end \xf0"};
    text = texts[print(random_bits() % std::size(texts))];
}

// Eighths, which are exact in binary and in decimal; or, for a multiple of 4, no number at all.
static void visit_real(double &real)
{
    const int eighths = print(static_cast<int>(random_bits() << 2 | round_number % 4));
    real = eighths % 4 ? eighths / 8.0 : round_number % 8 ? INFINITY : NAN;
}

template <size_t count> static void visit_bytes(uint8_t (&bytes)[count])
{
    for (unsigned byte : bytes)
        print(byte);
}
