#include "corpus/source_file.h"

#include "base/error.h"

#include <zstd.h>

#include <array>

namespace verbena {

void attach_source(std::span<Entry> entries, SourceFile source, const fs::path& chosen) {
    const fs::path path = fs::absolute(source.path).lexically_normal();
    source.folder = (chosen == source.path ? path : (fs::absolute(chosen) / "").lexically_normal()).parent_path();
    source.path = path;
    // Not `stable_hash`, which would slow all reading down: the id need only tell one project's sources apart.
    auto id = static_cast<std::uint64_t>(source.subset);
    for (const std::string* part : {&source.path, &source.language, &source.labels, &source.bytes}) {
        id = id * 31 + std::hash<std::string>()(*part);
    }
    source.id = SourceId{id};

    const auto shared = std::make_shared<const SourceFile>(std::move(source));
    for (Entry& entry : entries) {
        for (Origin& origin : entry.provenance.origins) {
            origin.source = shared->id;
            origin.file = shared;
        }
    }
}

std::string text_of(const SourceFile& source) {
    if (!source.is_packed) {
        return source.bytes;
    }
    // In pieces, because the size that a damaged frame states cannot be trusted.
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer input{.src = source.bytes.data(), .size = source.bytes.size(), .pos = 0};
    std::array<char, 1U << 16U> piece{};
    std::string text;
    for (std::size_t wanted = 1; wanted != 0;) {
        ZSTD_outBuffer output{.dst = piece.data(), .size = piece.size(), .pos = 0};
        wanted = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(wanted) != 0 || (wanted != 0 && output.pos == 0 && input.pos == input.size)) {
            throw Error(phrase("The project's copy of %1 is damaged; restore a backup, or export standard XML."),
                        source.path);
        }
        text.append(piece.data(), output.pos);
    }
    return text;
}

std::string packed_text_of(const SourceFile& source) {
    if (source.is_packed) {
        return source.bytes;
    }
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(source.bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), source.bytes.data(), source.bytes.size());
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(size));
    }
    return packed.substr(0, size);
}

} // namespace verbena
