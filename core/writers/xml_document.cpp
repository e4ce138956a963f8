#include "writers/xml_document.h"

#include "text/language_title.h"
#include "writers/entry_markup.h"
#include "writers/xml_patch.h"

#include <algorithm>

namespace verbena {
namespace {

/// In the order of their first entries.
std::vector<const OpenSource*> sources_of(std::span<const PlacedEntry> entries) {
    std::vector<const OpenSource*> sources;
    std::set<const OpenSource*> known;
    for (const PlacedEntry& placed : entries) {
        if (placed.version && known.insert(placed.version->source).second) {
            sources.push_back(placed.version->source);
        }
    }
    return sources;
}

std::vector<XmlAttribute> namespaces_of(const OpenSource& source) {
    const auto declares = [](const XmlAttribute& attribute) { return attribute.name.starts_with("xmlns:"); };
    std::map<std::string_view, XmlAttribute> by_name;
    const auto collect = [&](const XmlElement& element) {
        for (const XmlAttribute& attribute : element.attributes) {
            if (declares(attribute)) {
                by_name[attribute.name] = attribute;
            }
        }
    };
    const XmlElement& root = source.document.children.front();
    collect(root);
    for (const XmlElement* list : root.children_named("entries")) {
        collect(*list);
    }
    std::vector<XmlAttribute> namespaces;
    std::ranges::transform(by_name, std::back_inserter(namespaces), [](const auto& named) { return named.second; });
    return namespaces;
}

bool has_markup_outside_entries(const OpenSource& source) {
    XmlPatch patch(source.text);
    patch.set_list(source.elements, {}, {});
    std::string rest = std::move(patch).result();
    std::erase_if(rest, [](unsigned char byte) { return byte <= ' '; });
    const std::size_t start = rest.starts_with("<?xml") ? rest.find("?>") + 2 : 0;
    return rest.substr(start) != "<benchmark><entries></entries></benchmark>";
}

bool is_all_in(std::span<const PlacedEntry> entries, const std::string& language) {
    return std::ranges::all_of(entries, [&](const PlacedEntry& placed) {
        return std::ranges::all_of(placed.entry->texts, [&](const Text& text) { return text.language == language; });
    });
}

EntrySetting setting_within(const OpenSource& source, std::span<const PlacedEntry> entries) {
    EntrySetting setting{.indent = indent_of(*source.elements.front()), .subset = source.file->subset};
    if (is_all_in(entries, source.file->language)) {
        setting.language = source.file->language;
    }
    return setting;
}

void warn_of_the_unsaid(const EntrySetting& setting, std::span<const PlacedEntry> entries, Subset named_subset,
                        const Monitor& monitor) {
    const auto relies_on_name = [&](const PlacedEntry& placed) {
        return placed.entry->subset == setting.subset &&
               (!placed.version || placed.version->element().attribute("subset") == nullptr);
    };
    if (setting.subset != Subset::unassigned && setting.subset != named_subset &&
        std::ranges::any_of(entries, relies_on_name)) {
        monitor.warn(Message(phrase("Only the original's name said that its entries are the %1 set; put \"%1\" into "
                                    "the export's name, or export standard XML."),
                             name_of(setting.subset)));
    }
    if (!setting.language.empty()) {
        monitor.warn(Message(phrase("Only the original's name said that its texts are in %1; keep \"%2\" in the "
                                    "export's name, or export standard XML."),
                             language_title(setting.language), setting.language));
    }
}

std::string spell_new_document(std::span<const PlacedEntry> entries) {
    const Indent root{.lead = "\n", .step = "  "};
    const EntrySetting setting{.indent = root.deeper().deeper()};
    std::vector<std::string> children;
    for (const PlacedEntry& placed : entries) {
        children.push_back(spell_entry(*placed.entry, setting));
    }
    const std::array list{spell_block("entries", "", children, root.deeper())};
    return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + spell_block("benchmark", "", list, root) + '\n';
}

} // namespace

std::string spell_document(std::span<const PlacedEntry> entries, Subset named_subset, const Monitor& monitor) {
    const std::vector<const OpenSource*> sources = sources_of(entries);
    if (sources.empty()) {
        return spell_new_document(entries);
    }
    const OpenSource& frame = *sources.front();
    const EntrySetting setting = sources.size() == 1
                                     ? setting_within(frame, entries)
                                     : EntrySetting{.indent = indent_of(*frame.elements.front()), .completes = true};
    warn_of_the_unsaid(setting, entries, named_subset, monitor);

    std::map<const OpenSource*, std::vector<XmlAttribute>> namespaces;
    for (const OpenSource* source : std::span(sources).subspan(1)) {
        namespaces[source] = namespaces_of(*source);
        if (has_markup_outside_entries(*source)) {
            monitor.warn(Message(phrase("What %1 has outside its entries is left out; export a folder to keep it."),
                                 source->file->path));
        }
    }

    std::vector<ListItem> items;
    for (const auto& [entry, version] : entries) {
        monitor.throw_if_stopped();
        if (!version) {
            items.push_back({.markup = spell_entry(*entry, setting)});
            continue;
        }
        RevisedEntry revised = revise_entry(*version, *entry, setting, namespaces[version->source]);
        if (revised.lost_inline_markup) {
            monitor.warn(Message(phrase("An edited text of the entry %1 in %2 is written without the elements and "
                                        "comments that stood within it."),
                                 entry->eid, version->source->file->path));
        }
        items.push_back({.was = &version->element(), .markup = std::move(revised.markup)});
    }
    XmlPatch patch(frame.text);
    patch.set_list(frame.elements, std::move(items), {});
    return (frame.file->has_byte_order_mark ? "\xEF\xBB\xBF" : "") + mend_xml(std::move(patch).result());
}

} // namespace verbena
