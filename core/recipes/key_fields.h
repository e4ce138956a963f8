// Ties a key to a member of `Recipe`. The member's type decides what the key takes.
#pragma once

#include "base/usage_error.h"
#include "recipes/keys.h"

namespace verbena {

/// Converts between a member's type and `RecipeValue`.
template <typename Member>
struct MemberCodec {
    static void describe(RecipeField& field) { field.kind = static_cast<ValueKind>(RecipeValue(Member()).index()); }
    static RecipeValue encode(const Member& member) { return member; }
    static Member decode(const RecipeValue& value) { return std::get<Member>(value); }
};

template <>
struct MemberCodec<std::uint64_t> {
    static void describe(RecipeField& field) { field.kind = ValueKind::whole_number; }
    static RecipeValue encode(std::uint64_t member) { return static_cast<std::int64_t>(member); }
    static std::uint64_t decode(const RecipeValue& value) {
        const auto number = std::get<std::int64_t>(value);
        if (number < 0) {
            throw UsageError(phrase("This setting cannot be negative, as %1 is."), number);
        }
        return static_cast<std::uint64_t>(number);
    }
};

template <typename Enum>
    requires std::is_enum_v<Enum>
struct MemberCodec<Enum> {
    static void describe(RecipeField& field) { field.choices.assign(enum_names<Enum>.begin(), enum_names<Enum>.end()); }
    static RecipeValue encode(Enum member) { return std::string(name_of(member)); }
    static Enum decode(const RecipeValue& value) { return enum_named<Enum>(std::get<std::string>(value)).value(); }
};

template <typename Enum>
    requires std::is_enum_v<Enum>
struct MemberCodec<std::vector<Enum>> {
    static void describe(RecipeField& field) {
        MemberCodec<Enum>::describe(field);
        field.kind = ValueKind::list;
    }
    static RecipeValue encode(const std::vector<Enum>& member) {
        std::vector<std::string> names;
        std::ranges::transform(member, std::back_inserter(names), [](Enum item) { return std::string(name_of(item)); });
        return names;
    }
    static std::vector<Enum> decode(const RecipeValue& value) {
        std::vector<Enum> items;
        for (const std::string& name : std::get<std::vector<std::string>>(value)) {
            if (const Enum item = enum_named<Enum>(name).value(); std::ranges::count(items, item) == 0) {
                items.push_back(item);
            }
        }
        return items;
    }
};

template <typename Member>
struct MemberCodec<std::optional<Member>> {
    static void describe(RecipeField& field) {
        MemberCodec<Member>::describe(field);
        field.can_be_automatic = true;
    }
    static RecipeValue encode(const std::optional<Member>& member) {
        return member ? MemberCodec<Member>::encode(*member) : std::string(automatic_value);
    }
    static std::optional<Member> decode(const RecipeValue& value) {
        return is_automatic(value) ? std::nullopt : std::optional(MemberCodec<Member>::decode(value));
    }
};

template <typename Whole, typename Part>
Part& member_of(Whole& whole, Part Whole::* member) {
    return whole.*member;
}

/// Reaching into a section that is off, such as LoRA's, turns it on.
template <typename Whole, typename Part>
Part& member_of(std::optional<Whole>& whole, Part Whole::* member) {
    if (!whole) {
        whole.emplace();
    }
    return (*whole).*member;
}

auto& member_at(auto& whole, auto first, auto... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return member_of(whole, first);
    } else {
        return member_at(member_of(whole, first), rest...);
    }
}

/// `path` is a chain of pointers to members that starts at `Recipe`.
RecipeField field_at(auto... path) {
    using Codec = MemberCodec<std::remove_reference_t<decltype(member_at(std::declval<Recipe&>(), path...))>>;
    RecipeField field{
        .get = [=](Recipe recipe) { return Codec::encode(member_at(recipe, path...)); },
        .set = [=](Recipe& recipe, const RecipeValue& value) { member_at(recipe, path...) = Codec::decode(value); }};
    Codec::describe(field);
    return field;
}

/// A flag that is on when `flag` is off.
inline RecipeField opposite_of(const RecipeField& flag) {
    return {.kind = ValueKind::flag,
            .get = [get = flag.get](Recipe recipe) { return RecipeValue(!std::get<bool>(get(std::move(recipe)))); },
            .set = [set = flag.set](Recipe& recipe, const RecipeValue& value) { set(recipe, !std::get<bool>(value)); }};
}

/// Turns the optional section at `path` on and off.
RecipeField switch_at(auto... path) {
    const auto set = [=](Recipe& recipe, const RecipeValue& value) {
        auto& section = member_at(recipe, path...);
        if (!std::get<bool>(value)) {
            section.reset();
        } else if (!section) {
            section.emplace();
        }
    };
    return {.kind = ValueKind::flag,
            .get = [=](Recipe recipe) { return RecipeValue(member_at(recipe, path...).has_value()); },
            .set = set};
}

} // namespace verbena
