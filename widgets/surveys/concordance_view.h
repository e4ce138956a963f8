// How a predicate is said, in each language and by each system. Each line opens its entry.
#pragma once

#include "browse/concordance.h"
#include "surveys/survey.h"

#include <memory>

class QComboBox;

namespace verbena {

class TextTable;

class ConcordanceView : public Survey {
    Q_OBJECT

public:
    explicit ConcordanceView(Document& document);

private:
    struct Findings {
        std::vector<std::string> predicates;
        std::string predicate;
        std::vector<Voice> voices;
    };

    /// For the most frequent predicate, if the corpus lacks the one that is wanted.
    static Findings look_up(const std::string& wanted, const Snapshot& snapshot, const Monitor& monitor);

    void compute() override;
    void show_findings(Findings findings);
    void show_voice(std::size_t index);
    /// Row 0 stands for all wordings.
    void show_wording(std::size_t row);

    QComboBox* predicates_;
    TextTable* voices_;
    TextTable* wordings_;
    TextTable* lines_;
    std::string predicate_;
    std::shared_ptr<const Findings> findings_;
    const Voice* voice_ = nullptr;
    std::vector<const ConcordanceLine*> listed_;
};

} // namespace verbena
