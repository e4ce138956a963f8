#include "translating/translation_order.h"

#include "actions/translating/store_layers.h"
#include "corpus/selection.h"
#include "document/edits.h"
#include "document/qt_text.h"

namespace verbena {
namespace {

/// Thousands of entries change, so they are stored in the background too. Returns the news.
QString translate_and_store(const TranslationOrder& order, const Corpus& corpus, const fs::path& folder,
                            const Monitor& monitor) {
    if (const auto* english = std::get_if<std::shared_ptr<const System>>(&order.english)) {
        const TranslatedSystem translated = translate_system(**english, order.translator, monitor);
        Project project = Project::open(folder);
        project.apply(store_translations(project, translated));
        return QObject::tr("The translated outputs are on the Compare page.");
    }
    const std::optional<Subset> subset = std::get<std::optional<Subset>>(order.english);
    const TranslatedCorpus translated =
        translate_corpus(subset ? entries_in(corpus, *subset) : corpus, order.translator, order.layer, monitor);
    Project project = Project::open(folder);
    project.apply(store_translations(project, translated));
    return QObject::tr("The translations are in the layer “%1”.").arg(to_qt(translated.layer));
}

} // namespace

void translate_in_background(Document& document, const TranslationOrder& order) {
    document.finish_edits();
    const auto work = [order, corpus = document.shared_corpus(), folder = document.project().folder()](
                          const Monitor& monitor) { return translate_and_store(order, *corpus, folder, monitor); };
    const auto has_warned = std::make_shared<bool>(false);
    const auto show = [&document, has_warned, language = order.translator.language](const QString& news) {
        catch_up(document, &document, [&document, has_warned, language, news] {
            document.set_language(language);
            // Good news would cover the warning.
            if (!*has_warned) {
                Q_EMIT document.announced(news, Severity::news);
            }
        });
    };
    const Task* task = document.tasks().start(QObject::tr("Translating"), &document, work, show);
    QObject::connect(task, &Task::warned, task, [has_warned] { *has_warned = true; });
}

} // namespace verbena
