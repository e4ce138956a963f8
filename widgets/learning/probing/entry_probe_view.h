// Probes the sandbox's triples, with one click for each kind of probe.
#pragma once

#include "learning/sandbox/model_view.h"
#include "probes/judgement.h"

class QComboBox;
class QLabel;

namespace verbena {

class ProbeCards;

class EntryProbeView : public ModelView {
    Q_OBJECT

public:
    explicit EntryProbeView(Sandbox& sandbox);

    /// They stay in sight while the view has only an excuse to show, so whoever lays out the view places them.
    QWidget* buttons() const { return buttons_; }

private:
    void ask(Question question) override;
    void forget_choices() override;

    QAction* add_kind(ProbeKind kind);
    ProbeChoice choice() const;
    void show_result(const ProbeResult& result);

    QWidget* buttons_ = nullptr;
    QComboBox* target_;
    ProbeCards* cards_;
    QLabel* caveat_;
    ProbeKind kind_ = ProbeKind::entity;
    std::uint64_t seed_ = 1;
};

} // namespace verbena
