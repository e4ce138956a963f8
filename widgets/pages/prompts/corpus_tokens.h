// The whole corpus under the chosen prompt and model: how long it is in tokens, and which characters are lost.
#pragma once

#include "actions/prompting/token_survey.h"
#include "surveys/survey.h"

class QComboBox;
class QStackedWidget;

namespace verbena {

class BarChart;
class TextTable;
class VocabularyChooser;

/// Its bars and rows open their entries in the list beside it.
class CorpusTokens : public Survey {
    Q_OBJECT

public:
    CorpusTokens(Document& document, VocabularyChooser& vocabulary);

protected:
    void compute() override;

private:
    bool shows_prompts() const;
    void show_survey(TokenSurvey survey);
    void show_lengths();
    void show_longest(const TokenLengths& lengths);
    void show_lost();
    void open_bar(std::size_t bar) const;

    VocabularyChooser* vocabulary_;
    QComboBox* side_;
    BarChart* chart_;
    TextTable* longest_table_;
    TextTable* lost_table_;
    QLabel* lost_count_;
    QStackedWidget* lost_stack_;
    TokenSurvey survey_;
    std::vector<Bucket> buckets_;
    std::vector<TokenCount> longest_;
};

} // namespace verbena
