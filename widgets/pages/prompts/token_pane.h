// A prompt's tokens under a model that the user chooses. Nothing is downloaded until they ask.
#pragma once

#include "document/document.h"
#include "tokenizers/tokenizer.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace verbena {

class EmptyState;
class TokenChips;

class TokenPane : public QWidget {
    Q_OBJECT

public:
    explicit TokenPane(Document& document, QWidget* parent = nullptr);

    void show_tokens_of(std::string prompt);
    bool is_loading() const { return !loading_.isNull(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Download : std::uint8_t { never, if_needed };

    void offer_models();
    void list_models();
    void choose_folder();
    void load(Download download);
    void show_tokens();
    void show_obstacle(const QString& sentence, bool can_download);

    Document* document_;
    QAction* download_;
    QComboBox* models_;
    QLabel* count_;
    TokenChips* chips_;
    EmptyState* obstacle_;
    QStackedWidget* stack_;
    QPointer<Task> loading_;
    std::shared_ptr<const Tokenizer> tokenizer_;
    std::string prompt_;
};

} // namespace verbena
