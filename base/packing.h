#pragma once

#include "base/day.h"
#include "base/fields.h"

#include <cstdint>
#include <cstring>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

// Plain values as bytes and back, for caches. Only the very program that packed them can unpack them.
namespace ridgepoint {

template <class Value>
concept PacksAsItIs = std::is_arithmetic_v<Value> || std::is_enum_v<Value> || std::is_same_v<Value, Day>;

template <class Value>
concept IsOptional = std::is_same_v<Value, std::optional<typename Value::value_type>>;

// A struct with a base lists its parts in an overload of this.
template <class Value, class Visit>
void visitParts(Value& value, const Visit& visit) {
    if constexpr (requires { std::tuple_size<Value>::value; })
        std::apply(visit, value);
    else
        visitFields(value, visit);
}

class Packer {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }

private:
    void putSize(std::size_t size) { put(static_cast<std::uint32_t>(size)); }

    template <class Value>
    void put(const Value& value) {
        if constexpr (PacksAsItIs<Value>) {
            m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::is_same_v<Value, std::string>) {
            putSize(value.size());
            m_bytes += value;
        } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
            const bool isNew = std::exchange(m_lastPath, value.native()) != value.native();
            put(isNew);
            if (isNew) put(m_lastPath);
        } else if constexpr (IsOptional<Value>) {
            put(value.has_value());
            if (value) put(*value);
        } else if constexpr (requires(Value container) { container.clear(); }) {
            putSize(value.size());
            for (const auto& element : value) put(element);
        } else {
            visitParts(value, [this](const auto&... parts) { (this->put(parts), ...); });
        }
    }

    std::string m_bytes;
    std::string m_lastPath;
};

// Fills values that are still empty. It trusts the bytes, but never reads past their end.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : m_bytes(bytes) {}

    template <class... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

private:
    std::string_view take(std::size_t count) {
        if (count > m_bytes.size()) throw std::out_of_range("The packed bytes end too soon.");
        return std::exchange(m_bytes, m_bytes.substr(count)).substr(0, count);
    }

    template <class Value>
    Value next() {
        Value value{};
        get(value);
        return value;
    }

    template <class Container>
    void getElements(Container& container) {
        auto count = next<std::uint32_t>();
        if constexpr (requires { container.reserve(count); }) container.reserve(count);
        for (; count > 0; --count) {
            if constexpr (requires { typename Container::mapped_type; })
                get(container[next<typename Container::key_type>()]);
            else if constexpr (requires { typename Container::key_type; })
                container.insert(next<typename Container::key_type>());
            else
                get(container.emplace_back());
        }
    }

    template <class Value>
    void get(Value& value) {
        if constexpr (PacksAsItIs<Value>) {
            std::memcpy(static_cast<void*>(&value), take(sizeof value).data(), sizeof value);
        } else if constexpr (std::is_same_v<Value, std::string>) {
            value = take(next<std::uint32_t>());
        } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
            if (next<bool>()) m_lastPath = next<std::string>();
            value = m_lastPath;
        } else if constexpr (IsOptional<Value>) {
            value = next<bool>() ? Value(next<typename Value::value_type>()) : std::nullopt;
        } else if constexpr (requires { value.clear(); }) {
            value.clear();
            getElements(value);
        } else {
            visitParts(value, [this](auto&... parts) { (this->get(parts), ...); });
        }
    }

    std::string_view m_bytes;
    std::filesystem::path m_lastPath;  // most repeat, and copying one is quicker than parsing it
};

}  // namespace ridgepoint
