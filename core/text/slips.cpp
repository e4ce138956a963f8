#include "text/slips.h"

#include "base/message_parts.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstdint>
#include <limits>

namespace verbena {
namespace {

/// The set of a text's words, hashed. Only their first bytes count, so that endings do not.
class WordSet {
public:
    explicit WordSet(std::string_view text) {
        constexpr std::size_t bytes_of_stem = 8;
        std::uint64_t stem = 0;
        std::size_t length = 0;
        for (std::size_t place = 0; place <= text.size(); ++place) {
            const unsigned byte = place < text.size() ? static_cast<unsigned char>(text[place]) | 0x20U : 0;
            if (byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
                stem = length++ < bytes_of_stem ? stem << 8U | byte : stem;
            } else if (length > 0) {
                words_.set((stem * 0x9E3779B97F4A7C15) >> (64 - hash_bits));
                stem = length = 0;
            }
        }
        norm_ = std::sqrt(static_cast<double>(std::max<std::size_t>(words_.count(), 1)));
    }

    /// From 0 to 1.
    double likeness_to(const WordSet& other) const {
        return static_cast<double>((words_ & other.words_).count()) / (norm_ * other.norm_);
    }

private:
    static constexpr unsigned hash_bits = 10;

    std::bitset<1U << hash_bits> words_;
    double norm_ = 1;
};

/// For each line, its entry if it has one.
using Placement = std::vector<std::optional<std::size_t>>;

/// Places lines on entries, in order, for the most likeness with the fewest slips. A line is only tried on a band of
/// entries around its own; a column is a place in that band.
class LinePlacer {
public:
    LinePlacer(std::span<const std::string> lines, std::span<const std::string> entries)
        : lines_(lines.begin(), lines.end()),
          entries_(entries.begin(), entries.end()),
          own_column_(margin + lines.size() - std::min(lines.size(), entries.size())),
          last_column_(own_column_ + entries.size() - lines.size()),
          width_(std::max(own_column_, last_column_) + margin + 1) {}

    bool is_quick() const { return lines_.size() * width_ <= most_cells; }

    double likeness(std::size_t line, std::size_t entry) const { return lines_[line].likeness_to(entries_[entry]); }

    Placement place() const {
        std::vector<double> totals(width_, impossible);
        totals[own_column_] = 0;
        std::vector<Move> moves(lines_.size() * width_);
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            totals = place_line(line, totals, std::span(moves).subspan(line * width_, width_));
        }
        std::size_t column = best_origins(totals)[last_column_].column;
        Placement placement(lines_.size());
        for (std::size_t line = lines_.size(); line-- > 0;) {
            const Move move = moves[line * width_ + column];
            placement[line] = move.is_placed ? std::optional(line + column - own_column_) : std::nullopt;
            column = move.from;
        }
        return placement;
    }

private:
    static constexpr std::size_t margin = 5;
    static constexpr std::size_t most_cells = 5'000'000;
    static constexpr double cost_of_slip = 0.5;
    static constexpr double impossible = -std::numeric_limits<double>::infinity();

    struct Move {
        std::uint32_t from = 0;
        bool is_placed = false;
    };

    struct Origin {
        double total = impossible;
        std::size_t column = 0;
    };

    /// The best way into each column: to stay in it, or to pass over any number of entries.
    static std::vector<Origin> best_origins(std::span<const double> totals) {
        std::vector<Origin> origins(totals.size());
        Origin slipping;
        for (std::size_t column = 0; column < totals.size(); ++column) {
            origins[column] =
                totals[column] >= slipping.total ? Origin{.total = totals[column], .column = column} : slipping;
            if (totals[column] - cost_of_slip > slipping.total) {
                slipping = {.total = totals[column] - cost_of_slip, .column = column};
            }
        }
        return origins;
    }

    std::vector<double> place_line(std::size_t line, std::span<const double> totals, std::span<Move> moves) const {
        const std::vector<Origin> origins = best_origins(totals);
        std::vector<double> next(width_, impossible);
        for (std::size_t column = 0; column < width_; ++column) {
            if (line + column >= own_column_ && line + column - own_column_ < entries_.size()) {
                next[column] = origins[column].total + likeness(line, line + column - own_column_);
                moves[column] = {.from = static_cast<std::uint32_t>(origins[column].column), .is_placed = true};
            }
            if (column + 1 < width_ && totals[column + 1] - cost_of_slip > next[column]) {
                next[column] = totals[column + 1] - cost_of_slip;
                moves[column] = {.from = static_cast<std::uint32_t>(column + 1)};
            }
        }
        return next;
    }

    std::vector<WordSet> lines_;
    std::vector<WordSet> entries_;
    /// Where a line is on the entry of its own number, and where the last line is on the last entry.
    std::size_t own_column_;
    std::size_t last_column_;
    std::size_t width_;
};

/// How well the lines that a placement moves suit their new entries, and what they would otherwise get: their own
/// entries if there are as many as lines, and else any others.
struct SlipEvidence {
    double placed = 0;
    double otherwise = 0;
    std::size_t lines = 0;
    /// Those that suit the new entry less.
    std::size_t objections = 0;
};

SlipEvidence evidence_for(const Placement& placement, const LinePlacer& placer, std::size_t entries) {
    const bool has_right_length = placement.size() == entries;
    SlipEvidence evidence;
    for (std::size_t line = 0; line < placement.size(); ++line) {
        if (const std::optional<std::size_t> entry = placement[line]; entry && !(has_right_length && entry == line)) {
            const double placed = placer.likeness(line, *entry);
            const double otherwise = placer.likeness(line, has_right_length ? line : (*entry + entries / 2) % entries);
            evidence.placed += placed;
            evidence.otherwise += otherwise;
            ++evidence.lines;
            evidence.objections += placed < otherwise ? 1U : 0U;
        }
    }
    return evidence;
}

/// Chance alone finds some placement, and so does a weak system that mixes up the facts of similar entries. Those take
/// many slips, and many lines object. A file of the right length is refused on this evidence alone, so it needs more.
bool is_convincing(const SlipEvidence& evidence, std::size_t slips, bool has_right_length) {
    const double gain = evidence.placed - (1.5 * evidence.otherwise);
    if (!has_right_length) {
        return gain > 0.5;
    }
    return gain > 2 * static_cast<double>(slips) && 5 * evidence.objections < evidence.lines;
}

std::vector<Slip> slips_in(const Placement& placement, std::size_t entries) {
    std::vector<Slip> slips;
    std::size_t next_entry = 0;
    for (std::size_t line = 0; line < placement.size(); ++line) {
        const std::optional<std::size_t> entry = placement[line];
        if (entry != next_entry) {
            slips.push_back({.line = line, .entry = entry});
        }
        next_entry = entry ? *entry + 1 : next_entry;
    }
    if (next_entry < entries) {
        slips.push_back({.line = placement.size(), .entry = next_entry});
    }
    return slips;
}

} // namespace

std::vector<Slip> find_slips(std::span<const std::string> lines, std::span<const std::string> entries) {
    const LinePlacer placer(lines, entries);
    const Placement placement = placer.is_quick() ? placer.place() : Placement();
    const std::vector<Slip> slips = slips_in(placement, entries.size());
    const SlipEvidence evidence = evidence_for(placement, placer, entries.size());
    return is_convincing(evidence, slips.size(), lines.size() == entries.size()) ? slips : std::vector<Slip>();
}

std::size_t length_without_blank_end(std::span<const std::string> lines) {
    const auto first_blank = std::ranges::find_if(lines, is_blank);
    return std::all_of(first_blank, lines.end(), is_blank) ? static_cast<std::size_t>(first_blank - lines.begin())
                                                           : lines.size();
}

Message describe_slips(std::span<const Slip> slips, std::size_t lines) {
    constexpr std::size_t most_named = 4;
    std::vector<Message> places;
    for (const auto& [line, entry] : slips.first(std::min(slips.size(), most_named))) {
        if (!entry) {
            places.emplace_back(phrase("line %1 is one too many"), line + 1);
        } else if (line == lines) {
            places.emplace_back(phrase("nothing follows the text for entry %1"), *entry);
        } else {
            places.emplace_back(phrase("line %1 is the text for entry %2"), line + 1, *entry + 1);
        }
    }
    const Message list = spell_list(places);
    if (slips.size() > most_named) {
        return Message(phrase("It seems to slip in %1 places; first, %2."), slips.size(), list);
    }
    return slips.empty() ? Message() : Message(phrase("It seems that %1."), list);
}

} // namespace verbena
