#include "teams/dealing.h"

#include "base/hash.h"
#include "corpus/layers.h"
#include "corpus/shape.h"
#include "editing/entry_edits.h"
#include "editing/system_edits.h"
#include "ratings/blind_items.h"
#include "ratings/rating_records.h"
#include "review/review_edits.h"
#include "teams/ledger.h"
#include "teams/team_records.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <unordered_set>

namespace verbena {
namespace {

/// An entry that can be dealt.
struct Lot {
    std::size_t position = 0;
    std::size_t texts = 0;
    std::uint64_t entity = 0;
    /// Random, but the same in every deal.
    std::uint64_t draw = 0;
};

using Lots = std::vector<Lot>;

std::size_t texts_in(std::span<const Lot> lots) {
    return std::transform_reduce(lots.begin(), lots.end(), std::size_t{0}, std::plus(), std::mem_fn(&Lot::texts));
}

std::string random_id() {
    std::random_device source;
    return to_hex(std::uniform_int_distribution<std::uint64_t>()(source));
}

void check_deal(const Project& project, const DealRequest& request) {
    if (const std::optional<BatchCard> held = held_batch(project)) {
        throw Error(phrase("This project is itself a batch; ask %1 to deal more."), held->lead);
    }
    if (request.holders.empty() || request.holders.size() > most_batches_in_a_deal) {
        throw Error(phrase("Deal to at least one person, and to at most %1."), most_batches_in_a_deal);
    }
    if (request.overlap < 0 || request.overlap > 1) {
        throw Error(phrase("The overlap is a share of the texts, from 0 to 100 percent."));
    }
    if (request.overlap > 0 && (request.copies < 2 || request.copies > request.holders.size())) {
        throw Error(phrase("An overlap needs each shared text to go to at least 2 people, and to at most the %1 who "
                           "get a batch."),
                    request.holders.size());
    }
}

std::vector<std::string> systems_to_rate(const Project& project, const DealRequest& request) {
    std::vector<std::string> names;
    names.reserve(request.systems.size());
    for (const std::string& name : request.systems) {
        names.push_back(system_named(project, name, request.language).name);
    }
    for (const std::shared_ptr<const System>& system : project.systems()) {
        if (request.systems.empty() && system->language == request.language) {
            names.push_back(system->name);
        }
    }
    if (names.empty()) {
        throw Error(phrase("The project has no outputs in %1 to rate; import or generate some first."),
                    language_title(request.language));
    }
    return names;
}

/// What all cards of the deal have in common.
BatchCard blank_card(const Project& project, const DealRequest& request, const Monitor& monitor) {
    const std::string team = Ledger(project).team();
    BatchCard card{.team = team.empty() ? random_id() : team,
                   .project = project.folder().filename(),
                   .lead = annotator_of(project),
                   .instructions = clean_text(request.instructions),
                   .purpose = request.purpose,
                   .language = request.language};
    if (request.purpose == BatchPurpose::rating) {
        card.systems = systems_to_rate(project, request);
    } else {
        const LayerChoice choice{.layers = request.layer ? std::vector{*request.layer} : std::vector<std::string>()};
        card.layer = to_layer(settle_layers(project.corpus(), request.language, choice, monitor).layers.front());
    }
    return card;
}

bool is_same_work(const BatchCard& first, const BatchCard& second) {
    return first.purpose == second.purpose && first.language == second.language && first.layer == second.layer &&
           std::ranges::is_permutation(first.systems, second.systems);
}

/// Those of open batches, and those that were rated in closed ones: ratings leave no verdict that would tell.
std::unordered_set<EntryId> entries_held(const Project& project, const BatchCard& card) {
    std::unordered_set<EntryId> held;
    for (const BatchCard& other : dealt_batches(project)) {
        if (!is_same_work(other, card)) {
            continue;
        }
        if (!other.is_closed) {
            held.insert(other.entries.begin(), other.entries.end());
        } else if (other.purpose == BatchPurpose::rating) {
            const std::set<EntryId> rated =
                entries_rated_by(project.writings(ItemKind::ratings), other.language, other.holder);
            std::ranges::copy_if(other.entries, std::inserter(held, held.end()),
                                 [&rated](EntryId id) { return rated.contains(id); });
        }
    }
    return held;
}

std::size_t count_open_texts(const Project& project, const Entry& entry, const BatchCard& card, bool counts_all) {
    if (card.purpose == BatchPurpose::rating) {
        return outputs_to_rate(project, card, entry.id).size();
    }
    const auto is_open = [&](std::size_t index) {
        const Review review = read_review(project.writings(ItemKind::review), text_key(entry, index));
        const ReviewState state = state_of(entry, index, review);
        return counts_all || (state != ReviewState::approved && state != ReviewState::rejected);
    };
    return static_cast<std::size_t>(std::ranges::count_if(texts_to_review(entry, card.language, card.layer), is_open));
}

Lots open_lots(const Project& project, const DealRequest& request, const BatchCard& card) {
    const auto held = request.deals_again ? std::unordered_set<EntryId>() : entries_held(project, card);
    const std::vector<EntryId> named = request.entries.value_or(std::vector<EntryId>());
    const std::unordered_set<EntryId> wanted(named.begin(), named.end());
    Lots lots;
    for (std::size_t position = 0; position < project.corpus().size(); ++position) {
        const Entry& entry = project.corpus()[position];
        if ((request.entries && !wanted.contains(entry.id)) || held.contains(entry.id)) {
            continue;
        }
        if (const std::size_t texts = count_open_texts(project, entry, card, request.deals_again); texts > 0) {
            lots.push_back({.position = position,
                            .texts = texts,
                            .entity = stable_hash(main_subject(entry.triples)),
                            .draw = stable_hash(to_hex(static_cast<std::uint64_t>(entry.id)))});
        }
    }
    return lots;
}

/// The first lots that together come nearest to `texts`.
Lots first_lots(const Lots& lots, double texts) {
    Lots taken;
    for (const Lot& lot : lots) {
        if (texts < static_cast<double>(lot.texts) / 2) {
            break;
        }
        texts -= static_cast<double>(lot.texts);
        taken.push_back(lot);
    }
    return taken;
}

/// Ratings need a random sample of entries; corrections gain more from whole entities.
Lots sample_lots(Lots lots, const DealRequest& request) {
    if (!request.size) {
        return lots;
    }
    std::ranges::stable_sort(lots, {}, request.purpose == BatchPurpose::rating ? &Lot::draw : &Lot::entity);
    const double readings = 1 + (request.overlap * (static_cast<double>(request.copies) - 1));
    return first_lots(lots,
                      static_cast<double>(*request.size) * static_cast<double>(request.holders.size()) / readings);
}

/// The largest entity first, each to whoever has least. One that overfills a batch runs over into the next.
std::vector<Lots> share_out(const Lots& lots, std::size_t people) {
    std::map<std::uint64_t, Lots> by_entity;
    for (const Lot& lot : lots) {
        by_entity[lot.entity].push_back(lot);
    }
    std::multimap<std::size_t, const Lots*, std::greater<>> by_size;
    for (const auto& [entity, group] : by_entity) {
        by_size.emplace(texts_in(group), &group);
    }
    constexpr double tolerance = 1.1;
    const double most = tolerance * static_cast<double>(texts_in(lots)) / static_cast<double>(people);
    std::vector<Lots> shares(people);
    std::vector<std::size_t> loads(people);
    const auto lightest = [&loads] {
        return static_cast<std::size_t>(std::ranges::min_element(loads) - loads.begin());
    };
    for (const auto& [size, group] : by_size) {
        std::size_t person = lightest();
        for (const Lot& lot : *group) {
            person = static_cast<double>(loads[person] + lot.texts) > most ? lightest() : person;
            shares[person].push_back(lot);
            loads[person] += lot.texts;
        }
    }
    return shares;
}

/// A random part of each share also goes to others, in turn, so that every pair of people can be compared.
std::vector<Lots> with_overlap(const std::vector<Lots>& shares, const DealRequest& request) {
    std::vector<Lots> extended = shares;
    const std::size_t others = shares.size() - 1;
    for (std::size_t person = 0; person < shares.size(); ++person) {
        Lots own = shares[person];
        std::ranges::sort(own, {}, &Lot::draw);
        std::size_t turn = 0;
        for (const Lot& lot : first_lots(own, request.overlap * static_cast<double>(texts_in(own)))) {
            for (std::size_t copy = 1; copy < request.copies; ++copy) {
                extended[(person + 1 + (turn++ % others)) % shares.size()].push_back(lot);
            }
        }
    }
    return extended;
}

} // namespace

std::vector<BatchCard> plan_deal(const Project& project, const DealRequest& request, const Monitor& monitor) {
    check_deal(project, request);
    const BatchCard blank = blank_card(project, request, monitor);
    const Lots lots = open_lots(project, request, blank);
    if (lots.empty()) {
        throw Error(phrase("Nothing in %1 is left to deal: these entries have no such texts, or they are done or in "
                           "somebody's batch. Close a batch, or choose to deal them again."),
                    language_title(request.language));
    }
    const std::vector<BatchCard> dealt = dealt_batches(project);
    std::vector<BatchCard> cards;
    for (Lots& share : with_overlap(share_out(sample_lots(lots, request), request.holders.size()), request)) {
        if (share.empty()) {
            throw Error(phrase("There are too few entries for %1 batches; deal to fewer people, or more texts."),
                        request.holders.size());
        }
        const std::string& holder = request.holders[cards.size()];
        BatchCard& card = cards.emplace_back(blank);
        card.id = random_id();
        card.number = cards.size() + (dealt.empty() ? 0 : dealt.back().number);
        card.holder = is_blank(holder) ? "" : clean_annotator(holder);
        card.size = texts_in(share);
        std::ranges::sort(share, {}, [](const Lot& lot) { return std::pair(lot.entity, lot.position); });
        std::ranges::transform(share, std::back_inserter(card.entries),
                               [&project](const Lot& lot) { return project.corpus()[lot.position].id; });
    }
    return cards;
}

std::set<std::string> outputs_to_rate(const Project& project, const BatchCard& card, EntryId entry) {
    std::set<std::string> texts;
    for (const std::shared_ptr<const System>& system : project.systems()) {
        // A holder's project does not know the names, and has no other systems.
        const bool is_rated = card.systems.empty() || std::ranges::count(card.systems, system->name) > 0;
        const auto output = system->outputs.find(entry);
        if (is_rated && system->language == card.language && output != system->outputs.end()) {
            texts.insert(disguised(output->second.text));
        }
    }
    return texts;
}

} // namespace verbena
