#include "learning/probing/entry_probe_view.h"

#include "actions/inside/probing.h"
#include "checking/checker.h"
#include "controls/buttons.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "learning/probing/folding_row.h"
#include "learning/probing/probe_cards.h"
#include "learning/sandbox/inside_wording.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>

namespace verbena {

EntryProbeView::EntryProbeView(Sandbox& sandbox)
    : ModelView(sandbox, sandbox.first()),
      target_(named(new QComboBox, "learn_probe_target", tr("The triple to probe"))),
      cards_(new ProbeCards("learn_probe")),
      caveat_(named(plain_paragraph({}, TextRole::warning), "learn_probe_caveat", tr("A note on the model's size"))) {
    target_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    target_->setMinimumContentsLength(8);
    target_->setToolTip(target_->accessibleName());
    auto* of_words = new QHBoxLayout;
    auto* of_triples = new QHBoxLayout;
    buttons_ = new FoldingRow(of_words, of_triples, this);
    auto* kinds = new QActionGroup(this);
    for (const ProbeKind kind : all_probe_kinds) {
        QAction* action = kinds->addAction(add_kind(kind));
        QPushButton* button = push_button(action);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        connect(action, &QAction::toggled, button, &QPushButton::setChecked);
        action->setChecked(kind == kind_);
        (kind == ProbeKind::entity || kind == ProbeKind::number ? of_words : of_triples)->addWidget(button);
    }
    of_triples->addWidget(target_, 1);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(cards_, 1);
    column->addWidget(caveat_);
    set_content(content);

    connect(target_, &QComboBox::currentIndexChanged, this, &EntryProbeView::outdate);
    EntryProbeView::forget_choices();
}

QAction* EntryProbeView::add_kind(ProbeKind kind) {
    QAction* action = add_action(*this, {.id = "learn.probe_" + to_qt(name_of(kind)), .text = to_qt(title_of(kind))});
    action->setCheckable(true);
    action->setToolTip(tr("Click again for another change of this kind"));
    connect(action, &QAction::triggered, this, [this, kind] {
        seed_ = std::exchange(kind_, kind) == kind ? seed_ + 1 : 1;
        outdate();
    });
    return action;
}

void EntryProbeView::forget_choices() {
    seed_ = 1;
    const QSignalBlocker silence(target_);
    target_->clear();
    target_->addItem(tr("Any triple"));
    for (const Triple& triple : sandbox().entry().triples) {
        target_->addItem(spoken_triple(triple));
    }
    target_->view()->setMinimumWidth(std::min(target_->view()->sizeHintForColumn(0) + 24, window()->width() / 2));
}

ProbeChoice EntryProbeView::choice() const {
    const auto target = static_cast<std::size_t>(target_->currentIndex());
    return {.kind = kind_,
            .language = slot().language(),
            .seed = seed_,
            .triple = target > 0 ? std::optional(target - 1) : std::nullopt};
}

void EntryProbeView::ask(Question question) {
    const ProbeChoice chosen = choice();
    std::optional<Probe> made = make_probe(sandbox().entry(), chosen);
    if (!made) {
        const bool fits_another =
            make_probe(sandbox().entry(), {.kind = kind_, .language = chosen.language}).has_value();
        show_excuse(fits_another ? tr("This probe finds nothing to change in the chosen triple. Choose another.")
                                 : to_qt(why_impossible(kind_)));
        return;
    }
    const auto try_probe = [session = slot().session(), question = std::move(question), probe = std::move(*made),
                            facts = sandbox().document().snapshot().facts,
                            language = chosen.language](const Monitor& monitor) {
        const Checker checker = checker_for(facts, language, monitor);
        return run_probe(*session, question, probe, checker.fact_checker(), monitor);
    };
    work_out(try_probe, [this](const ProbeResult& result) { show_result(result); });
}

void EntryProbeView::show_result(const ProbeResult& result) {
    const std::optional<Message>& caveat = slot().habits().size_caveat;
    cards_->show_result(sandbox().entry().triples, result);
    caveat_->setText(caveat ? to_qt(*caveat) : QString());
    caveat_->setVisible(caveat && result.outcome != ProbeOutcome::follows);
    show_content();
}

} // namespace verbena
