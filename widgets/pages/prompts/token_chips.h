// A text as the tokens that a model reads, with those that it cannot read in red.
#pragma once

#include "tokenizers/tokenizer.h"

#include <QListWidget>

namespace verbena {

class TokenChips : public QListWidget {
    Q_OBJECT

public:
    explicit TokenChips(QWidget* parent = nullptr);

    void show_pieces(std::span<const Piece> pieces);
};

} // namespace verbena
