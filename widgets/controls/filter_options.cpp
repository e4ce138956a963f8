#include "controls/filter_options.h"

#include "controls/wording.h"
#include "corpus/census.h"
#include "corpus/layers.h"
#include "document/qt_text.h"

#include <set>

namespace verbena {
namespace {

template <typename Value, typename Name>
FilterOptions options_for(std::optional<Value> Filters::* part, const Document& document, const QString& any,
                          std::set<Value> values, Name name) {
    const std::optional<Value>& chosen = document.filter().filters.*part;
    if (chosen) {
        values.insert(*chosen);
    }
    FilterOptions options;
    const auto offer = [&](const QString& text, const std::optional<Value>& value) {
        const auto choose = [part, value](Query& query) { query.filters.*part = value; };
        options.push_back({.text = text, .is_chosen = value == chosen, .choose = choose});
    };
    offer(any, std::nullopt);
    for (const Value& value : values) {
        offer(name(value), value);
    }
    return options;
}

QString entry_state_text(EntryState state) {
    return QStringList{QObject::tr("With stale texts"), QObject::tr("Without any text"), QObject::tr("Edited or added"),
                       QObject::tr("With a problem"), QObject::tr("With rejected texts")}
        .at(static_cast<int>(state));
}

QString missing_fact_text(const MissingFact& filter, const std::string& shown_language) {
    QString where = filter.in_outputs ? QObject::tr("any output") : QObject::tr("a reference");
    if (filter.system) {
        where = to_qt(*filter.system);
    }
    if (filter.language && filter.language != shown_language) {
        where = QObject::tr("%1 (%2)").arg(where, language_text(*filter.language));
    }
    return QObject::tr("Missing fact in %1").arg(where);
}

} // namespace

FilterOptions category_options(const Document& document) {
    return options_for(&Filters::category, document, QObject::tr("Any category"),
                       document.project().census().categories(), category_text);
}

FilterOptions size_options(const Document& document) {
    return options_for(&Filters::size, document, QObject::tr("Any size"), document.project().census().sizes(),
                       triples_text);
}

FilterOptions subset_options(const Document& document) {
    return options_for(&Filters::subset, document, QObject::tr("Any set"), document.project().census().subsets(),
                       subset_text);
}

FilterOptions predicate_options(const Document& document) {
    return options_for(&Filters::predicate, document, QObject::tr("Any predicate"),
                       document.project().census().predicates(),
                       [](std::string_view predicate) { return to_qt(predicate); });
}

FilterOptions language_options(const Document& document) {
    using Language = std::optional<std::string>;
    const Filters& filters = document.filter().filters;
    FilterOptions options;
    const auto offer = [&](const QString& text, const Language& with, const Language& without) {
        const auto choose = [with, without](Query& query) {
            query.filters.with_language = with;
            query.filters.without_language = without;
        };
        const bool is_chosen = with == filters.with_language && without == filters.without_language;
        options.push_back({.text = text, .is_chosen = is_chosen, .choose = choose});
    };

    std::set<std::string> languages{filters.with_language.value_or(document.language()),
                                    filters.without_language.value_or(document.language())};
    std::ranges::copy(document.languages(), std::inserter(languages, languages.end()));
    offer(QObject::tr("Any language"), {}, {});
    for (const std::string& language : languages) {
        offer(QObject::tr("With %1").arg(language_text(language)), language, {});
    }
    for (const std::string& language : languages) {
        offer(QObject::tr("Without %1").arg(language_text(language)), {}, language);
    }
    return options;
}

FilterOptions layer_options(const Document& document) {
    return options_for(&Filters::layer, document, QObject::tr("Any layer"), document.project().census().added_layers(),
                       [](std::string_view layer) {
                           return layer == corrected_layer ? QObject::tr("With corrections")
                                                           : QObject::tr("In layer %1").arg(to_qt(layer));
                       });
}

FilterOptions state_options(const Document& document) {
    using enum EntryState;
    return options_for(&Filters::state, document, QObject::tr("Any state"),
                       {stale, no_text, edited, has_problem, rejected}, entry_state_text);
}

FilterOptions fact_options(const Document& document) {
    const std::string& language = document.language();
    std::set<MissingFact> choices{MissingFact{.in_outputs = false, .language = language}};
    for (const auto& system : document.project().systems()) {
        if (system->language == language) {
            choices.insert(MissingFact{.language = language});
            choices.insert(MissingFact{.system = system->name, .language = language});
        }
    }
    return options_for(&Filters::missing_fact, document, QObject::tr("Any facts"), std::move(choices),
                       [&language](const MissingFact& lacking) { return missing_fact_text(lacking, language); });
}

FilterOptions scope_options(const Document& document) {
    FilterOptions options;
    const auto offer = [&](const QString& text, const Scope& scope) {
        const auto choose = [scope](Query& query) { query.scope = scope; };
        options.push_back({.text = text, .is_chosen = scope == document.filter().scope, .choose = choose});
    };
    offer(QObject::tr("Search everywhere"), Query().scope);
    offer(QObject::tr("Search triples"), {.triples = true});
    offer(QObject::tr("Search texts"), {.texts = true});
    offer(QObject::tr("Search outputs"), {.outputs = true});
    offer(QObject::tr("Search links"), {.links = true});
    return options;
}

} // namespace verbena
