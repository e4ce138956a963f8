#include "tokenizers/character_map.h"

#include "text/unicode.h"
#include "tokenizers/vocabulary.h"

#include <cstring>

namespace verbena {
namespace {

/// A unit of the trie, as the Darts-clone library packs it.
struct TrieUnit {
    std::uint32_t bits = 0;

    static constexpr std::uint32_t is_value_bit = 1U << 31U;

    std::uint32_t label() const { return bits & (is_value_bit | 0xFFU); }
    bool ends_a_key() const { return (bits & (1U << 8U)) != 0; }
    std::uint32_t offset() const { return (bits >> 10U) << ((bits & (1U << 9U)) != 0 ? 8U : 0U); }
    std::uint32_t value() const { return bits & ~is_value_bit; }
};

} // namespace

CharacterMap::CharacterMap(std::string_view compiled) {
    if (compiled.empty()) {
        return;
    }
    std::uint32_t trie_bytes = 0;
    constexpr std::size_t unit_bytes = sizeof(trie_bytes);
    compiled.copy(reinterpret_cast<char*>(&trie_bytes), unit_bytes);
    if (trie_bytes < unit_bytes || unit_bytes + trie_bytes > compiled.size() ||
        find_invalid_utf8(compiled.substr(unit_bytes + trie_bytes)) != std::string_view::npos) {
        throw UnusableVocabulary(phrase("its character map is damaged"));
    }
    trie_.resize(trie_bytes / unit_bytes);
    std::memcpy(trie_.data(), &compiled[unit_bytes], trie_.size() * unit_bytes);
    replacements_ = compiled.substr(unit_bytes + trie_bytes);
}

std::string CharacterMap::apply(std::string_view text) const {
    if (trie_.empty()) {
        return std::string(text);
    }
    std::string normal;
    normal.reserve(text.size());
    while (!text.empty()) {
        if (const Rule rule = longest_rule(text); rule.length > 0) {
            normal += &replacements_[rule.replacement];
            text.remove_prefix(rule.length);
        } else {
            normal += text.front();
            text.remove_prefix(1);
        }
    }
    return normal;
}

CharacterMap::Rule CharacterMap::longest_rule(std::string_view text) const {
    // A damaged trie may point anywhere. Outside it is a unit that matches no byte and no replacement.
    const auto unit_at = [&](std::size_t node) { return TrieUnit{.bits = node < trie_.size() ? trie_[node] : ~0U}; };
    Rule rule;
    std::size_t node = unit_at(0).offset();
    for (std::size_t length = 1; length <= text.size(); ++length) {
        const auto byte = static_cast<unsigned char>(text[length - 1]);
        node ^= byte;
        const TrieUnit unit = unit_at(node);
        if (unit.label() != byte) {
            break;
        }
        node ^= unit.offset();
        if (unit.ends_a_key() && unit_at(node).value() < replacements_.size()) {
            rule = {.length = length, .replacement = unit_at(node).value()};
        }
    }
    return rule;
}

} // namespace verbena
