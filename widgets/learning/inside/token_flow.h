// Tokens that wrap like text, each with a share from 0 to 1 as a number and a bar.
#pragma once

#include "learning/inside/tiled_plot.h"

namespace verbena {

struct TokenTile {
    QString label;
    double share = 0;
    /// It is labelled so, in place of its share.
    bool is_forced = false;
    QString tooltip;
};

class TokenFlow : public TiledPlot {
    Q_OBJECT

public:
    /// `bar`: a full bar is a share of 1. `heat`: the greatest share is the darkest.
    enum class Look : std::uint8_t { bar, heat };

    explicit TokenFlow(Look look) : look_(look) {}

    const std::vector<TokenTile>& tokens() const { return tokens_; }
    /// `title` says what the shares are.
    void set_tokens(const QString& title, std::vector<TokenTile> tokens);
    void select(std::optional<std::size_t> token);

protected:
    std::vector<QRectF> lay_out() override;
    void draw(QPainter& painter, std::optional<std::size_t> lit) const override;
    QString tooltip_of(std::size_t mark) const override { return tokens_.at(mark).tooltip; }

private:
    QString caption_of(const TokenTile& token) const;
    void draw_token(QPainter& painter, std::size_t mark) const;

    Look look_;
    QString title_;
    std::vector<TokenTile> tokens_;
    double greatest_share_ = 0;
    std::optional<std::size_t> selected_;
};

} // namespace verbena
