// The row above a study of splits: which entries, which score, and what the charts run across.
#pragma once

#include "document/document.h"
#include "pages/splits/study/study_figures.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace verbena {

class Segmented;

class StudyControls : public QWidget {
    Q_OBJECT

public:
    explicit StudyControls(Document& document);

    std::optional<Subset> subset() const;
    StudyAxis axis() const;
    /// The split whose changed entries alone are wanted, if any.
    std::optional<SplitSettings> changer() const;
    /// The chosen score, if the study has one, and coverage.
    std::vector<MetricKind> metrics() const;

    void list_subsets();
    /// Without a study, only the entries can be chosen.
    void follow_study(const SplitStudy* study);

Q_SIGNALS:
    void changed();

private:
    Document* document_;
    QComboBox* subset_;
    QComboBox* metric_;
    Segmented* axis_;
    QCheckBox* only_changed_;
    SplitSettings changer_;
};

} // namespace verbena
