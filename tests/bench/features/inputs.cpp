#include "inputs.h"

#include "actions/corpora/export_corpus.h"
#include "actions/corpora/outputs.h"
#include "corpus/entry_ids.h"
#include "corpus/selection.h"
#include "walking/furnished_project.h"

#include <algorithm>
#include <functional>
#include <set>

namespace verbena {
namespace {

bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

bool is_name(std::string_view word) {
    return word.size() > 2 && word.front() <= 'Z';
}

/// Passes each run of ASCII letters through `respell`.
std::string respelled(std::string_view text, const std::function<std::string(std::string)>& respell) {
    std::string result;
    for (const auto* at = text.begin(); at != text.end();) {
        const auto* word = std::find_if(at, text.end(), is_letter);
        result.append(at, word);
        at = std::find_if_not(word, text.end(), is_letter);
        result += word != at ? respell({word, at}) : "";
    }
    return result;
}

/// In its triples and its texts alike, so that they still agree.
void give_own_names(Entry& entry, std::size_t copy) {
    const std::string ending{"aeiou"[copy % 5], static_cast<char>('k' + (copy / 5 % 16))};
    std::set<std::string> names;
    const auto rename = [&](const std::string& word) {
        return is_name(word) ? *names.insert(word).first + ending : word;
    };
    for (Triple& triple : entry.triples) {
        triple.subject = respelled(triple.subject, rename);
        triple.object = respelled(triple.object, rename);
    }
    for (Text& text : entry.texts) {
        text.content = respelled(text.content,
                                 [&](const std::string& word) { return names.contains(word) ? word + ending : word; });
    }
}

void add_translation(Entry& entry) {
    const auto backwards = [](const std::string& word) {
        return is_name(word) ? word : std::string(word.rbegin(), word.rend());
    };
    if (!entry.texts.empty()) {
        const Text& english = entry.texts.front();
        entry.texts.push_back({.language = "cy", .content = respelled(english.content, backwards), .lid = english.lid});
    }
}

} // namespace

Corpus scaled_corpus(const Corpus& real, double factor) {
    const auto count = static_cast<std::size_t>(factor * static_cast<double>(real.size()));
    const std::size_t stride = std::max<std::size_t>(real.size() / std::max<std::size_t>(count, 1), 1);
    Corpus corpus;
    corpus.reserve(count);
    EntryIds ids;
    for (std::size_t number = 0; number < count; ++number) {
        const Entry& model = real[number * stride % real.size()];
        Entry& entry = corpus.emplace_back(Entry{.eid = "Id" + std::to_string(number + 1),
                                                 .category = model.category,
                                                 .subset = number % 8 == 7 ? Subset::test : Subset::train,
                                                 .texts = model.texts});
        set_triples(entry, model.triples);
        if (const std::size_t copy = number / real.size(); copy > 0) {
            give_own_names(entry, copy);
        }
        add_translation(entry);
        entry.id = ids.claim(natural_id(entry));
    }
    return corpus;
}

void write_inputs(const Corpus& corpus, const fs::path& folder) {
    export_corpus(corpus, folder / "corpus.xml", {.is_standard = true});
    const Corpus test = entries_in(corpus, Subset::test);
    for (const auto& [name, lost_word] : {std::pair("a.txt", 2U), {"b.txt", 4U}, {"c.txt", 7U}}) {
        export_outputs(system_from_references(test, "en", lost_word), test, folder / "outputs" / name,
                       Overwrite::refuse);
    }
}

} // namespace verbena
