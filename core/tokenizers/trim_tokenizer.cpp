#include "tokenizers/trim_tokenizer.h"

#include "text/unicode.h"
#include "text/writing_systems.h"
#include "tokenizers/vocabulary.h"

#include <algorithm>
#include <map>
#include <set>

namespace verbena {
namespace {

using Scripts = std::set<UScriptCode>;

bool is_written_in(std::u32string_view piece, const Scripts& scripts) {
    return std::ranges::all_of(piece, [&scripts](char32_t character) {
        const std::optional<UScriptCode> script = own_script_of(character);
        return !script || scripts.contains(*script);
    });
}

struct ScriptsInUse {
    /// Names in triples are in Latin letters, whatever the language.
    Scripts all{USCRIPT_LATIN};
    /// Without those of a few quoted names, whose common words would only crowd out the others'.
    Scripts main{USCRIPT_LATIN};
};

ScriptsInUse scripts_in_use(const Vocabulary& vocabulary, std::span<const std::size_t> uses) {
    std::map<UScriptCode, std::size_t> letters;
    std::size_t total = 0;
    for (std::size_t id = 0; id < vocabulary.pieces.size(); ++id) {
        for (const char32_t character : to_code_points(uses[id] == 0 ? "" : vocabulary.pieces[id].text)) {
            if (const std::optional<UScriptCode> script = own_script_of(character)) {
                letters[*script] += uses[id];
                total += uses[id];
            }
        }
    }
    ScriptsInUse scripts;
    for (const auto& [script, count] : letters) {
        scripts.all.insert(script);
        if (100 * count >= total) {
            scripts.main.insert(script);
        }
    }
    return scripts;
}

Tokens tokens_to_keep(const Vocabulary& vocabulary, std::span<const std::size_t> uses, const ScriptsInUse& scripts,
                      std::size_t size) {
    std::set<TokenId> kept;
    std::ranges::transform(vocabulary.added_tokens, std::inserter(kept, kept.end()), &AddedToken::id);
    std::vector<std::pair<double, TokenId>> by_rarity;
    for (TokenId id = 0; const auto& [text, score] : vocabulary.pieces) {
        const std::u32string piece = to_code_points(text);
        if (uses[static_cast<std::size_t>(id)] > 0 || is_sentinel(text) ||
            (piece.size() == 1 && is_written_in(piece, scripts.all))) {
            kept.insert(id);
        } else if (is_written_in(piece, scripts.main)) {
            by_rarity.emplace_back(-score, id);
        }
        ++id;
    }
    std::ranges::sort(by_rarity);
    for (auto piece = by_rarity.begin(); piece != by_rarity.end() && kept.size() < size; ++piece) {
        kept.insert(piece->second);
    }
    return {kept.begin(), kept.end()};
}

Vocabulary with_only(Vocabulary vocabulary, const Tokens& kept) {
    std::vector<ScoredPiece> pieces;
    for (const TokenId id : kept) {
        if (const auto index = static_cast<std::size_t>(id); index < vocabulary.pieces.size()) {
            pieces.push_back(std::move(vocabulary.pieces[index]));
        }
    }
    vocabulary.pieces = std::move(pieces);
    for (AddedToken& token : vocabulary.added_tokens) {
        token.id = static_cast<TokenId>(std::ranges::lower_bound(kept, token.id) - kept.begin());
    }
    return vocabulary;
}

} // namespace

std::optional<Trimming> trim_tokenizer(const Tokenizer& tokenizer, std::span<const std::string> texts,
                                       std::size_t size) {
    const Vocabulary& vocabulary = tokenizer.vocabulary();
    if (vocabulary.family != TokenizerFamily::t5 || tokenizer.size() <= 2 * size) {
        return std::nullopt;
    }
    std::vector<std::size_t> uses(tokenizer.size());
    for (const std::string& text : texts) {
        for (const TokenId id : tokenizer.encode(text)) {
            ++uses[static_cast<std::size_t>(id)];
        }
    }
    const ScriptsInUse scripts = scripts_in_use(vocabulary, uses);
    Trimming trimming{.kept = tokens_to_keep(vocabulary, uses, scripts, size)};
    trimming.tokenizer = make_tokenizer(with_only(vocabulary, trimming.kept));
    std::ranges::transform(scripts.all, std::back_inserter(trimming.scripts), uscript_getName);
    std::ranges::sort(trimming.scripts);
    return trimming;
}

} // namespace verbena
