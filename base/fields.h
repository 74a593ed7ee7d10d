#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

// C++20 has no reflection, but a plain struct can be counted by how many values its braces take, and then unpacked.
namespace ridgepoint {

template <std::size_t>
struct AnyField {
    template <class Field>
    operator Field() const;
};

template <class Struct, std::size_t Most = 33>
[[nodiscard]] consteval std::size_t fieldCount() {
    constexpr bool takes = []<std::size_t... Index>(std::index_sequence<Index...>) {
        return requires { Struct{AnyField<Index>{}...}; };
    }(std::make_index_sequence<Most>());
    if constexpr (takes)
        return Most;
    else
        return fieldCount<Struct, Most - 1>();
}

// Calls `visit` once, with all the fields of a struct that has no base and no constructor.
template <class Struct, class Visit>
void visitFields(Struct& value, const Visit& visit) {
    constexpr std::size_t count = fieldCount<std::remove_const_t<Struct>>();
    static_assert(count <= 32, "Add a line below for a struct of that many fields.");
#define RIDGEPOINT_FIELDS(number, ...)                                                                                 \
    if constexpr (count == (number)) {                                                                                 \
        auto& [__VA_ARGS__] = value;                                                                                   \
        visit(__VA_ARGS__);                                                                                            \
    }
    RIDGEPOINT_FIELDS(1, a)
    RIDGEPOINT_FIELDS(2, a, b)
    RIDGEPOINT_FIELDS(3, a, b, c)
    RIDGEPOINT_FIELDS(4, a, b, c, d)
    RIDGEPOINT_FIELDS(5, a, b, c, d, e)
    RIDGEPOINT_FIELDS(6, a, b, c, d, e, f)
    RIDGEPOINT_FIELDS(7, a, b, c, d, e, f, g)
    RIDGEPOINT_FIELDS(8, a, b, c, d, e, f, g, h)
    RIDGEPOINT_FIELDS(9, a, b, c, d, e, f, g, h, i)
    RIDGEPOINT_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
    RIDGEPOINT_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
    RIDGEPOINT_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    RIDGEPOINT_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    RIDGEPOINT_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    RIDGEPOINT_FIELDS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    RIDGEPOINT_FIELDS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    RIDGEPOINT_FIELDS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    RIDGEPOINT_FIELDS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    RIDGEPOINT_FIELDS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    RIDGEPOINT_FIELDS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    RIDGEPOINT_FIELDS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    RIDGEPOINT_FIELDS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    RIDGEPOINT_FIELDS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    RIDGEPOINT_FIELDS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    RIDGEPOINT_FIELDS(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
    RIDGEPOINT_FIELDS(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    RIDGEPOINT_FIELDS(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa)
    RIDGEPOINT_FIELDS(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab)
    RIDGEPOINT_FIELDS(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac)
    RIDGEPOINT_FIELDS(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad)
    RIDGEPOINT_FIELDS(31, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad,
                      ae)
    RIDGEPOINT_FIELDS(32, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad,
                      ae, af)
#undef RIDGEPOINT_FIELDS
}

}  // namespace ridgepoint
