#include "probes/probe.h"

#include "base/hash.h"
#include "facts/matching/sought_name.h"
#include "probes/inventions.h"
#include "probes/terms.h"
#include "prompts/wording.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

namespace verbena {
namespace {

bool is_link_of(const Link& link, std::string_view term) {
    return is_same_term(link.triple.subject, term);
}

class ProbeMaker {
public:
    ProbeMaker(const Entry& entry, const ProbeChoice& choice)
        : entry_(&entry), choice_(&choice), dice_(seed_of(entry, choice)), places_(entry.triples.size()) {
        std::iota(places_.begin(), places_.end(), 0);
    }

    std::optional<Probe> swap_entity() {
        std::vector<std::string> names;
        for (const std::size_t place : open_places()) {
            const Triple& triple = entry_->triples[place];
            std::ranges::copy_if(std::array{triple.subject, triple.object}, std::back_inserter(names), is_name);
        }
        if (names.empty()) {
            return std::nullopt;
        }
        const std::string name = dice_.one_of(names);
        const std::size_t words = split_at_spaces(readable_term(name)).size() > 1 ? 2 : 1;
        const std::string invented = invent_name(words, dice_);
        Probe probe = replacing(name, in_script_of_text(invented, without_literal_marks(name)));
        relink(probe.changed.links, name, probe.new_value, with_spaces(invented));
        relink(probe.changed.dbpedia_links, name, replace_all(probe.new_value, " ", "_"), invented);
        return probe;
    }

    std::optional<Probe> change_number() {
        std::vector<std::size_t> places = open_places();
        std::erase_if(places, [this](std::size_t place) { return !is_figure(entry_->triples[place].object); });
        if (places.empty()) {
            return std::nullopt;
        }
        const std::string& figure = entry_->triples[dice_.one_of(places)].object;
        // A number that another triple has would be found in the text either way.
        constexpr int most_throws = 50;
        for (int throws = 0; throws < most_throws; ++throws) {
            const std::string other = with_other_number(std::string(without_literal_marks(figure)), dice_);
            if (!has_term(entry_->triples, other)) {
                Probe probe = replacing(figure, other);
                unlink(probe.changed, figure);
                return probe;
            }
        }
        return std::nullopt;
    }

    std::optional<Probe> drop_triple() {
        if (!has_choice_of_triples()) {
            return std::nullopt;
        }
        // The fact check cannot tell that a triple has gone while another one names its object.
        std::vector<std::size_t> leaves = open_places();
        std::erase_if(leaves, [this](std::size_t place) {
            return has_term(triples_at(places_without(entry_->triples[place])), entry_->triples[place].object);
        });
        const Triple& dropped = entry_->triples[dice_.one_of(leaves.empty() ? open_places() : leaves)];
        Probe probe = arranged(places_without(dropped));
        std::ranges::set_difference(places_, probe.origins, std::back_inserter(probe.touched));
        for (const std::string& term : {dropped.subject, dropped.object}) {
            if (!has_term(probe.changed.triples, term)) {
                unlink(probe.changed, term);
            }
        }
        probe.description = Message(phrase("“%1” is dropped."), readable_triple(dropped));
        return probe;
    }

    std::optional<Probe> reorder() {
        if (!has_choice_of_triples()) {
            return std::nullopt;
        }
        const std::size_t moved = dice_.one_of(open_places());
        const bool goes_last = entry_->triples[moved] == entry_->triples.front();
        std::vector<std::size_t> order = places_;
        std::erase(order, moved);
        order.insert(goes_last ? order.end() : order.begin(), moved);
        Probe probe = arranged(std::move(order));
        probe.touched = {moved};
        probe.description = Message(goes_last ? phrase("“%1” comes last.") : phrase("“%1” comes first."),
                                    readable_triple(entry_->triples[moved]));
        return probe;
    }

private:
    static std::uint64_t seed_of(const Entry& entry, const ProbeChoice& choice) {
        std::string key = fmt::format("{} {}", choice.seed, name_of(choice.kind));
        for (const Triple& triple : entry.triples) {
            key += '\n' + to_text(triple);
        }
        return stable_hash(key);
    }

    static void unlink(Entry& entry, std::string_view term) {
        for (std::vector<Link>* links : {&entry.links, &entry.dbpedia_links}) {
            std::erase_if(*links, [term](const Link& link) { return is_link_of(link, term); });
        }
    }

    /// Links would give the old name away, so one for the new name takes their place.
    void relink(std::vector<Link>& links, std::string_view old_name, const std::string& new_name,
                const std::string& in_latin) const {
        const auto is_old = [old_name](const Link& link) { return is_link_of(link, old_name); };
        if (const auto first = std::ranges::find_if(links, is_old); first != links.end()) {
            const std::size_t arrow = first->direction.find('2');
            const std::string language =
                arrow != std::string::npos ? first->direction.substr(arrow + 1) : choice_->language;
            first->triple = {
                .subject = new_name, .predicate = "sameAs", .object = in_script_of_language(in_latin, language)};
            std::erase_if(links, is_old);
        }
    }

    /// The triples that the choice leaves open.
    std::vector<std::size_t> open_places() const {
        std::vector<std::size_t> places = places_;
        std::erase_if(places, [this](std::size_t place) { return choice_->triple.value_or(place) != place; });
        return places;
    }

    std::vector<std::size_t> places_without(const Triple& triple) const {
        std::vector<std::size_t> places = places_;
        std::erase_if(places, [&](std::size_t place) { return entry_->triples[place] == triple; });
        return places;
    }

    bool has_choice_of_triples() const {
        return !open_places().empty() && !places_without(entry_->triples.front()).empty();
    }

    std::vector<Triple> triples_at(std::span<const std::size_t> places) const {
        std::vector<Triple> triples;
        std::ranges::transform(places, std::back_inserter(triples),
                               [this](std::size_t place) { return entry_->triples[place]; });
        return triples;
    }

    Probe arranged(std::vector<std::size_t> origins) const {
        Probe probe{.kind = choice_->kind, .changed = *entry_, .origins = std::move(origins)};
        set_triples(probe.changed, triples_at(probe.origins));
        probe.changed.texts.clear();
        return probe;
    }

    Probe replacing(const std::string& term, const std::string& value) const {
        Probe probe = arranged(places_);
        for (const std::size_t place : places_) {
            Triple& triple = probe.changed.triples[place];
            for (std::string* end : {&triple.subject, &triple.object}) {
                *end = is_same_term(*end, term) ? with_value(*end, value) : *end;
            }
            if (triple != entry_->triples[place]) {
                probe.touched.push_back(place);
            }
        }
        probe.old_value = readable_term(term);
        probe.new_value = with_spaces(value);
        probe.description = Message(phrase("“%1” becomes “%2”."), probe.old_value, probe.new_value);
        return probe;
    }

    const Entry* entry_;
    const ProbeChoice* choice_;
    Dice dice_;
    std::vector<std::size_t> places_;
};

} // namespace

std::optional<Probe> make_probe(const Entry& entry, const ProbeChoice& choice) {
    constexpr std::array makers{&ProbeMaker::swap_entity, &ProbeMaker::change_number, &ProbeMaker::drop_triple,
                                &ProbeMaker::reorder};
    ProbeMaker maker(entry, choice);
    return std::invoke(makers.at(static_cast<std::size_t>(choice.kind)), maker);
}

} // namespace verbena
