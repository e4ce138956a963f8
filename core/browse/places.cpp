#include "browse/places.h"

#include "text/language.h"

namespace verbena {
namespace {

constexpr std::array triple_members{&Triple::subject, &Triple::predicate, &Triple::object};

void list_parts(const Triple& triple, Area area, std::size_t index, std::vector<Passage>& passages) {
    for (std::size_t part = 0; part < triple_members.size(); ++part) {
        passages.push_back({.place = {.area = area, .index = index, .part = static_cast<TriplePart>(part)},
                            .text = triple.*triple_members.at(part)});
    }
}

void list_links(std::span<const Link> links, Area area, std::vector<Passage>& passages) {
    for (std::size_t index = 0; index < links.size(); ++index) {
        list_parts(links[index].triple, area, index, passages);
    }
}

void list_outputs(EntryId id, const SystemList& systems, const Scope& scope, std::vector<Passage>& passages) {
    for (std::size_t index = 0; index < systems.size(); ++index) {
        const System& system = *systems[index];
        const auto found = system.outputs.find(id);
        if (found != system.outputs.end() && scope.includes(Area::output, system.language)) {
            passages.push_back({.place = {.area = Area::output, .index = index},
                                .text = found->second.text,
                                .language = system.language});
        }
    }
}

} // namespace

bool Scope::includes(Area area, std::string_view tag) const {
    switch (area) {
    case Area::label:
        return labels;
    case Area::triple:
        return triples;
    case Area::link:
    case Area::dbpedia_link:
        return links;
    case Area::text:
    case Area::output:
        break;
    }
    return (area == Area::text ? texts : outputs) && (!language || is_in_language(tag, *language));
}

void list_passages(const Entry& entry, const SystemList& systems, const Scope& scope, std::vector<Passage>& passages) {
    passages.clear();
    if (scope.labels) {
        passages.push_back({.place = {.area = Area::label, .index = 0}, .text = entry.eid});
        passages.push_back({.place = {.area = Area::label, .index = 1}, .text = entry.category});
    }
    for (std::size_t index = 0; scope.triples && index < entry.triples.size(); ++index) {
        list_parts(entry.triples[index], Area::triple, index, passages);
    }
    for (std::size_t index = 0; index < entry.texts.size(); ++index) {
        const Text& text = entry.texts[index];
        if (scope.includes(Area::text, text.language)) {
            passages.push_back(
                {.place = {.area = Area::text, .index = index}, .text = text.content, .language = text.language});
        }
    }
    if (scope.links) {
        list_links(entry.links, Area::link, passages);
        list_links(entry.dbpedia_links, Area::dbpedia_link, passages);
    }
    if (scope.outputs) {
        list_outputs(entry.id, systems, scope, passages);
    }
}

std::string* editable_at(Entry& entry, Place place) {
    const auto member = triple_members.at(static_cast<std::size_t>(place.part));
    switch (place.area) {
    case Area::triple:
        return place.index < entry.triples.size() ? &(entry.triples[place.index].*member) : nullptr;
    case Area::text:
        return place.index < entry.texts.size() ? &entry.texts[place.index].content : nullptr;
    case Area::link:
    case Area::dbpedia_link: {
        std::vector<Link>& links = place.area == Area::link ? entry.links : entry.dbpedia_links;
        return place.index < links.size() ? &(links[place.index].triple.*member) : nullptr;
    }
    case Area::label:
    case Area::output:
        break;
    }
    return nullptr;
}

} // namespace verbena
