// Seeded corpora and edits, made of the strings that file formats trip over.
#pragma once

#include "corpus/entry.h"

#include <random>

namespace verbena {

class RandomCorpus {
public:
    explicit RandomCorpus(unsigned seed) : engine_(seed) {}

    Corpus corpus();
    /// Changes, adds, removes or moves one thing.
    void edit(Corpus& corpus);

private:
    std::size_t below(std::size_t limit) { return engine_() % limit; }
    auto one_of(const auto& choices) { return choices.at(below(choices.size())); }

    /// On one line, with no white space around it.
    std::string name();
    std::string content();
    Triple triple();
    Text text();
    Link link();
    std::vector<Triple> triples();
    Entry entry();

    void edit_entry(Entry& entry);
    template <typename Item>
    void edit_list(std::vector<Item>& items, Item (RandomCorpus::*make)(), std::size_t fewest);

    std::mt19937 engine_;
};

} // namespace verbena
