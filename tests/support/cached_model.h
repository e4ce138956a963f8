// A real, tiny model in a cache of the hub's layout.
#pragma once

#include "support/support.h"

namespace verbena {

/// Puts it in `cache` as `acme/NAME`, with its files as links to blobs, and returns its snapshot.
inline fs::path put_model_in_cache(const fs::path& cache, const std::string& name, const std::string& licence) {
    const std::string commit(40, 'c');
    const fs::path repository = cache / ("models--acme--" + name);
    const fs::path snapshot = repository / "snapshots" / commit;
    write_file(repository / "refs/main", commit);
    write_file(snapshot / "README.md", "---\nlanguage: [cy, ga]\nlicense: " + licence + "\n---\n");
    write_file(snapshot / "tokenizer.json", "{}");
    for (const char* file : {"config.json", "model.safetensors"}) {
        write_file(repository / "blobs" / file, read_file(test_data("models/t5-tied") / file));
        fs::create_symlink(fs::path("../../blobs") / file, snapshot / file);
    }
    return snapshot;
}

} // namespace verbena
