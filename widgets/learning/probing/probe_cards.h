// One probe: what was changed, whether the text followed, and the texts before and after.
#pragma once

#include "probes/judgement.h"

#include <QWidget>

class QLabel;

namespace verbena {

class TextCard;

class ProbeCards : public QWidget {
    Q_OBJECT

public:
    /// `id` begins the names of its parts.
    explicit ProbeCards(const QString& id);

    /// `triples` are those before the change.
    void show_result(const std::vector<Triple>& triples, const ProbeResult& result);

private:
    QLabel* outcome_;
    QLabel* reason_;
    TextCard* before_;
    TextCard* after_;
};

/// With a sign, such as `✓ Follows`.
QString outcome_text(ProbeOutcome outcome);

} // namespace verbena
