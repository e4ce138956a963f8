#include "random_corpus.h"

#include <algorithm>

namespace verbena {

std::string RandomCorpus::name() {
    static constexpr std::array pieces{"Alba", "ŵ",       "Вела",   "😀",   "=1+1",   "-5",    "+",    "@x",
                                       "'",    "'=",      "\"",     "<b>",  "&",      "&amp;", "]]>",  "{{x}}",
                                       ",",    ";",       "\\n",    "007",  "1e5",    "a b",   "a\tb", "5\u00A0km",
                                       "-->",  "_x000D_", "a ## b", "TRUE", "e\u0301"};
    std::string name;
    for (std::size_t count = 1 + below(3); count > 0; --count) {
        name += one_of(pieces);
    }
    return name;
}

std::string RandomCorpus::content() {
    static constexpr std::array spaces{"", "", "", "", " ", "\n", "\r\n", "\r", "\t", "\u00A0", "\u2028"};
    std::string content = one_of(spaces);
    for (std::size_t count = below(4); count > 0; --count) {
        content += name();
        content += one_of(spaces);
    }
    return content;
}

Triple RandomCorpus::triple() {
    return {.subject = name(), .predicate = name(), .object = below(8) == 0 ? "\"A | B\"" : name()};
}

Text RandomCorpus::text() {
    return {.language = one_of(std::array{"en", "cy", "ru", "it-PE"}),
            .content = content(),
            .lid = one_of(std::array{"", "Id1", "Id2", "=3"}),
            .comment = below(2) == 0 ? "" : name(),
            .is_stale = below(5) == 0,
            .layer = one_of(std::array{"", "", "", "nllb", "=<ŵ & \"b\">"}),
            .source = one_of(std::array{"", "", "", "Id1"}),
            .corrects = one_of(std::array{"", "", "", "Id2"}),
            .rejection = below(4) == 0 ? static_cast<Rejection>(below(enum_names<Rejection>.size())) : Rejection::none};
}

Link RandomCorpus::link() {
    return {.triple = triple(), .direction = one_of(std::array{"", "en2ru"})};
}

std::vector<Triple> RandomCorpus::triples() {
    std::vector<Triple> triples(1 + below(3));
    std::ranges::generate(triples, [this] { return triple(); });
    return triples;
}

Entry RandomCorpus::entry() {
    Entry entry{.eid = below(4) == 0 ? "" : name(),
                .category = below(4) == 0 ? "" : name(),
                .subset = static_cast<Subset>(below(enum_names<Subset>.size())),
                .familiarity = static_cast<Familiarity>(below(enum_names<Familiarity>.size()))};
    set_triples(entry, triples());
    std::generate_n(std::back_inserter(entry.original_triple_sets), below(3), [this] { return triples(); });
    std::generate_n(std::back_inserter(entry.texts), below(4), [this] { return text(); });
    std::generate_n(std::back_inserter(entry.dbpedia_links), below(2), [this] { return link(); });
    std::generate_n(std::back_inserter(entry.links), below(3), [this] { return link(); });
    if (!entry.texts.empty() && below(4) == 0) {
        entry.file_order[entry.texts.front().language] = below(100);
    }
    return entry;
}

Corpus RandomCorpus::corpus() {
    Corpus corpus(1 + below(8));
    std::ranges::generate(corpus, [this] { return entry(); });
    return corpus;
}

template <typename Item>
void RandomCorpus::edit_list(std::vector<Item>& items, Item (RandomCorpus::*make)(), std::size_t fewest) {
    const auto place = [&](std::size_t places) { return items.begin() + static_cast<std::ptrdiff_t>(below(places)); };
    const std::size_t kind = items.empty() ? 0 : below(5);
    if (kind == 0) {
        items.insert(place(items.size() + 1), (this->*make)());
    } else if (kind == 1) {
        const Item copy = *place(items.size());
        items.insert(place(items.size() + 1), copy);
    } else if (kind == 2) {
        const auto one = place(items.size());
        std::iter_swap(one, place(items.size()));
    } else if (kind == 3 && items.size() > fewest) {
        items.erase(place(items.size()));
    } else {
        *place(items.size()) = (this->*make)();
    }
}

void RandomCorpus::edit_entry(Entry& entry) {
    const Entry other = this->entry();
    switch (below(8)) {
    case 0:
        edit_list(entry.triples, &RandomCorpus::triple, 1);
        set_triples(entry, entry.triples);
        break;
    case 1:
        edit_list(entry.original_triple_sets, &RandomCorpus::triples, 0);
        break;
    case 2:
        edit_list(below(2) == 0 ? entry.links : entry.dbpedia_links, &RandomCorpus::link, 0);
        break;
    case 3:
        entry.category = other.category;
        entry.eid = other.eid;
        break;
    case 4:
        entry.subset = other.subset;
        entry.familiarity = other.familiarity;
        break;
    case 5:
        edit_list(entry.texts, &RandomCorpus::text, 0);
        break;
    default:
        if (!entry.texts.empty()) {
            const auto field = one_of(std::array{&Text::content, &Text::language, &Text::lid, &Text::comment,
                                                 &Text::layer, &Text::source, &Text::corrects});
            entry.texts[below(entry.texts.size())].*field = text().*field;
        }
    }
    std::erase_if(entry.file_order, [&entry](const auto& place) {
        return std::ranges::count(entry.texts, place.first, &Text::language) == 0;
    });
}

void RandomCorpus::edit(Corpus& corpus) {
    if (below(6) == 0) {
        edit_list(corpus, &RandomCorpus::entry, 1);
    } else {
        edit_entry(corpus[below(corpus.size())]);
    }
}

} // namespace verbena
