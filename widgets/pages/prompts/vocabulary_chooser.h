// Picks the model whose tokens the page shows, and loads its vocabulary. Nothing is downloaded until the user asks.
#pragma once

#include "document/document.h"
#include "tokenizers/tokenizer.h"

#include <QPointer>
#include <QWidget>

class QComboBox;

namespace verbena {

class VocabularyChooser : public QWidget {
    Q_OBJECT

public:
    explicit VocabularyChooser(Document& document, QWidget* parent = nullptr);

    /// Null until it is loaded.
    const std::shared_ptr<const Tokenizer>& tokenizer() const { return tokenizer_; }

    /// Shows `content` while there is a tokenizer, and otherwise says why there is none.
    QWidget* once_loaded(QWidget* content);

Q_SIGNALS:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Download : std::uint8_t { never, if_needed };

    bool is_idle() const { return tokenizer_ == nullptr && loading_.isNull(); }
    void offer_models();
    void list_models();
    void choose_folder();
    void load(Download download);
    void set_obstacle(const QString& sentence, bool can_download);

    Document* document_;
    QAction* download_;
    QComboBox* models_;
    QPointer<Task> loading_;
    std::shared_ptr<const Tokenizer> tokenizer_;
    QString obstacle_;
};

} // namespace verbena
