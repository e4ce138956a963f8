#include "lessons/damage.h"

#include "text/sentences.h"
#include "text/unicode.h"

#include <algorithm>
#include <ranges>

namespace verbena {

std::string damaged(std::string_view text, TextDamage damage) {
    if (damage == TextDamage::sentences) {
        const std::vector<std::string_view> sentences = split_sentences(text);
        const auto kept = sentences.size() > 1 ? sentences.back().data() - text.data() : std::ssize(text);
        return std::string(trim(text.substr(0, static_cast<std::size_t>(kept))));
    }
    std::string changed(text);
    const std::size_t first = changed.find_first_of("0123456789");
    if (first != std::string::npos) {
        // The tens, where there are any, so that a year stays a likely year and no number starts with 0.
        const std::size_t end = std::min(changed.find_first_not_of("0123456789", first), changed.size());
        char& digit = changed[end - first > 1 ? end - 2 : first];
        digit = static_cast<char>(digit < '7' ? digit + 3 : digit - 3);
    }
    return changed;
}

void damage_training_texts(Corpus& corpus, std::string_view language, TextDamage damage) {
    for (auto position = static_cast<std::size_t>(damage); position < corpus.size(); position += 3) {
        Entry& entry = corpus[position];
        const auto texts = std::views::reverse(entry.texts);
        const auto last =
            std::ranges::find_if(texts, [language](const Text& text) { return is_text_in(text, language); });
        if (entry.subset == Subset::train && last != texts.end()) {
            last->content = damaged(last->content, damage);
        }
    }
}

System fake_system(const Corpus& corpus, const std::string& language, TextDamage damage) {
    System system{.name = damage == TextDamage::sentences ? "Cut short" : "Wrong numbers",
                  .language = language,
                  .origin = "the first references, damaged by a lesson"};
    for (const Entry& entry : corpus) {
        if (entry.subset == Subset::test && has_references(entry, language)) {
            system.outputs[entry.id].text = damaged(references_of(entry, language).front(), damage);
        }
    }
    return system;
}

} // namespace verbena
