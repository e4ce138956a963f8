#include "learning/probing/probes_view.h"

#include "learning/probing/corpus_probe_view.h"
#include "learning/probing/entry_probe_view.h"
#include "learning/sandbox/aspects.h"

#include <QBoxLayout>

namespace verbena {
namespace {

/// It takes over the actions of `view`.
QWidget* below_tools(QWidget* tools, QWidget* view, Qt::Alignment side) {
    auto* both = new QWidget;
    auto* row = new QHBoxLayout;
    row->addStrut(28);
    row->addWidget(tools, 0, side);
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(row);
    column->addWidget(view, 1);
    both->addActions(view->actions());
    return both;
}

} // namespace

QWidget* make_probes_view(Sandbox& sandbox) {
    auto* entry = new EntryProbeView(sandbox);
    auto* aspects = new Aspects("learn_probe_scope", {{.view = below_tools(entry->buttons(), entry, {}),
                                                       .title = QObject::tr("These triples"),
                                                       .action_id = "learn.show_entry_probes",
                                                       .action_text = QObject::tr("Probes of these triples")},
                                                      {.view = new CorpusProbeView(sandbox),
                                                       .title = QObject::tr("The corpus"),
                                                       .action_id = "learn.show_corpus_probes",
                                                       .action_text = QObject::tr("Probes of the corpus")}});
    return below_tools(aspects->chooser(), aspects, Qt::AlignLeft);
}

} // namespace verbena
