#include "window/session.h"

#include "base/hash.h"
#include "document/qt_text.h"
#include "document/settings.h"

#include <QSplitter>

namespace verbena {
namespace {

QString place_key(const fs::path& project) {
    std::error_code ignored;
    return "places/" + QString::number(stable_hash(fs::weakly_canonical(project, ignored).native()), 16);
}

std::string text_in(const QVariantMap& place, const char* key) {
    return place.value(key).toString().toStdString();
}

std::optional<std::size_t> count_in(const QVariantMap& place, const char* key) {
    const std::size_t count = place.value(key).toUInt();
    return count > 0 ? std::optional(count) : std::nullopt;
}

QString splitter_key(const QSplitter& splitter) {
    return "splitters/" + splitter.objectName();
}

} // namespace

void save_place(const Document& document, PageId page) {
    const EntryFilter& filter = document.filter();
    const Entry* selected = document.selected_entry();
    const QVariantMap place{
        {"page", to_qt(name_of(page))},
        {"language", to_qt(document.language())},
        {"search", filter.search},
        {"category", to_qt(filter.category.value_or(""))},
        {"size", static_cast<uint>(filter.size.value_or(0))},
        {"subset", filter.subset ? to_qt(name_of(*filter.subset)) : QString()},
        {"entry", selected != nullptr ? static_cast<qulonglong>(selected->id) : 0ULL},
        {"prompt", to_qt(document.prompt_name())},
        {"split", to_qt(name_of(document.split().strategy))},
        {"max_triples", static_cast<uint>(document.split().max_triples.value_or(0))},
        {"profile", to_qt(name_of(document.scoring().profile))},
        {"hidden_systems", document.scoring().hidden},
    };
    window_settings().setValue(place_key(document.project().folder()), place);
}

PageId restore_place(Document& document) {
    const QVariantMap place = window_settings().value(place_key(document.project().folder())).toMap();
    if (place.isEmpty()) {
        return PageId::corpus;
    }
    const std::string category = text_in(place, "category");
    document.set_language(text_in(place, "language"));
    document.set_filter({.search = place.value("search").toString(),
                         .category = category.empty() ? std::nullopt : std::optional(category),
                         .size = count_in(place, "size"),
                         .subset = enum_named<Subset>(text_in(place, "subset"))});
    document.select(static_cast<EntryId>(place.value("entry").toULongLong()));
    document.set_prompt_name(text_in(place, "prompt"));
    document.set_split({.strategy = enum_named<SplitStrategy>(text_in(place, "split")).value_or(SplitStrategy::subject),
                        .max_triples = count_in(place, "max_triples")});
    document.set_scoring({.profile = enum_named<Profile>(text_in(place, "profile")).value_or(ScoringChoices().profile),
                          .hidden = place.value("hidden_systems").toStringList()});

    // Whoever opens a project wants to see it, even if they left it by way of the Start page.
    return std::max(enum_named<PageId>(text_in(place, "page")).value_or(PageId::corpus), PageId::corpus);
}

void copy_place(const fs::path& project, const fs::path& moved_project) {
    QSettings settings = window_settings();
    settings.setValue(place_key(moved_project), settings.value(place_key(project)));
}

void save_splitters(const QWidget& window) {
    QSettings settings = window_settings();
    for (const QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty()) {
            settings.setValue(splitter_key(*splitter), splitter->saveState());
        }
    }
}

void restore_splitters(const QWidget& window) {
    const QSettings settings = window_settings();
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value(splitter_key(*splitter)).toByteArray());
    }
}

} // namespace verbena
