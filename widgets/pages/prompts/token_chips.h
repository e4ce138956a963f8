// A text as the tokens that a model reads. Those that it cannot read are red, and markers that it lacks are dashed.
#pragma once

#include "tokenizers/tokenizer.h"

#include <QListWidget>

namespace verbena {

class TokenChips : public QListWidget {
    Q_OBJECT

public:
    explicit TokenChips(QWidget* parent = nullptr);

    /// Ids from `first_new` on are of markers that training would add.
    void show_pieces(std::span<const Piece> pieces, TokenId first_new);
};

} // namespace verbena
