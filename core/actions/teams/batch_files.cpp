#include "actions/teams/batch_files.h"

#include "inputs/archive.h"
#include "inputs/input_file.h"
#include "teams/exchange/handout_sheet.h"
#include "teams/exchange/xliff.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace verbena {
namespace {

bool has_xliff_name(const fs::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".xlf" || extension.ends_with("xliff");
}

bool has_table_name(const fs::path& file) {
    return std::ranges::count(std::array{".xlsx", ".csv", ".tsv"}, extension_of(file)) > 0;
}

/// Without what a file system or a mail program would refuse.
std::string as_file_name(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::u32string name = to_code_points(text).substr(0, longest);
    const auto is_unfit = [](char32_t letter) {
        return is_space(letter) || std::u32string_view(U"/\\:*?\"<>|.").find(letter) != std::u32string_view::npos;
    };
    std::ranges::replace_if(name, is_unfit, U'-');
    return to_utf8(name);
}

std::vector<ReturnedRow> rows_in_handout(const fs::path& file, const Monitor& monitor) {
    std::string bytes = read_input(file);
    if (is_zip(bytes) || extension_of(file) == ".xlsx") {
        return rows_in_sheets(parse_xlsx(std::move(bytes), file), file, monitor);
    }
    const std::string text = to_checked_text(std::move(bytes), file);
    if (has_xliff_name(file) || trim(text).starts_with('<')) {
        return rows_in_xliff(text, file);
    }
    return has_table_name(file) ? rows_in_sheets(std::array{parse_delimited(text, file)}, file, monitor)
                                : std::vector<ReturnedRow>();
}

} // namespace

std::string_view batch_file_extension(BatchFormat format) {
    constexpr auto extensions = std::to_array<std::string_view>({batch_extension, ".xlsx", ".xlf", ".xlf"});
    return extensions.at(static_cast<std::size_t>(format));
}

BatchFormat batch_format_of(const fs::path& file) {
    if (has_xliff_name(file)) {
        return BatchFormat::xliff;
    }
    if (extension_of(file) != ".xlsx" && extension_of(file) != batch_extension) {
        throw Error(phrase("A batch cannot be written as %1; end the name in %2, .xlsx or .xlf."), file,
                    batch_extension);
    }
    return extension_of(file) == ".xlsx" ? BatchFormat::xlsx : BatchFormat::verbena;
}

fs::path batch_file_name(const BatchCard& card, const Hand& sender, BatchFormat format) {
    const std::string& holder = sender.is_lead() ? card.holder : sender.author;
    const bool is_return = !sender.is_lead() && format == BatchFormat::verbena;
    return fmt::format("{}-batch-{}{}{}{}{}", as_file_name(card.project), card.number, holder.empty() ? "" : "-",
                       as_file_name(holder), is_return ? "-returned" : "", batch_file_extension(format));
}

std::string spell_batch_file(const TeamBatch& batch, BatchFormat format) {
    if (format == BatchFormat::verbena) {
        return spell_batch(batch);
    }
    const Handout handout = handout_of(batch);
    return format == BatchFormat::xlsx
               ? handout_as_xlsx(handout)
               : handout_as_xliff(handout, format == BatchFormat::xliff ? XliffVersion::one : XliffVersion::two);
}

bool is_batch_file(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) {
        return false;
    }
    std::string head(batch_head_bytes, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    return extension_of(file) == batch_extension || starts_like_batch(head);
}

TeamBatch read_batch_file(const fs::path& file) {
    return parse_batch(read_input(file), file);
}

bool is_handout_file(const fs::path& file) {
    if (!has_table_name(file)) {
        return has_xliff_name(file);
    }
    try {
        const std::string bytes = read_input(file);
        return has_row_ids(is_zip(bytes) ? parse_xlsx(bytes, file)
                                         : std::vector{parse_delimited(to_checked_text(bytes, file), file)});
    } catch (const Error&) {
        // Whatever reads it next will name the cause.
        return false;
    }
}

std::vector<TeamBatch> read_returned_file(const Project& project, const fs::path& file,
                                          const std::optional<std::string>& author, const Monitor& monitor) {
    if (is_batch_file(file) || extension_of(file) == batch_extension) {
        return {read_batch_file(file)};
    }
    const std::vector<ReturnedRow> rows = rows_in_handout(file, monitor);
    if (std::ranges::none_of(rows, is_row_id, &ReturnedRow::id)) {
        throw Error(phrase("%1 has no texts with the ids of a batch; choose a %2, XLSX or XLIFF file that was dealt "
                           "from this project, with its column Id."),
                    file, batch_extension);
    }
    return batches_in_rows(project, rows, file, author, monitor);
}

} // namespace verbena
