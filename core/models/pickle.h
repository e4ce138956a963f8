// Python's pickle format, as data. A pickle is a program that calls functions by name; here a call is only recorded.
#pragma once

#include "base/files.h"
#include "models/byte_reader.h"

#include <deque>
#include <span>
#include <vector>

namespace verbena {

struct PickleValue {
    /// A `reference` is a persistent id: what stands for an object that is stored outside the pickle.
    enum class Kind : std::uint8_t { other, number, text, sequence, name, call, reference };

    Kind kind = Kind::other;
    std::int64_t number = 0;
    /// Of a text; or the dotted name of a function or class, or of the one that a call names.
    std::string_view text;
    /// The arguments of a call, or the id of a reference.
    const PickleValue* operand = nullptr;
    /// Of a tuple or list. Those of a dictionary, or of a call that makes one, are keys and values in turn.
    std::vector<const PickleValue*> items;

    /// These throw `MalformedBytes` for a value of another kind.
    const PickleValue& item(std::size_t index) const;
    std::int64_t as_number() const;
    std::string_view as_text() const;
};

/// Values point at each other, so they stay where they are, and their texts point into the bytes that were read.
class Pickle {
public:
    /// Reads one pickle from `bytes`, which are `file`'s. A name outside `allowed_names` is refused with an `Error`.
    Pickle(ByteReader& bytes, std::span<const std::string_view> allowed_names, const fs::path& file);
    Pickle(const Pickle&) = delete;
    Pickle(Pickle&&) = delete;
    Pickle& operator=(const Pickle&) = delete;
    Pickle& operator=(Pickle&&) = delete;
    ~Pickle() = default;

    const PickleValue& root() const { return *root_; }
    const std::deque<PickleValue>& values() const { return values_; }

private:
    std::deque<PickleValue> values_;
    const PickleValue* root_;
};

} // namespace verbena
