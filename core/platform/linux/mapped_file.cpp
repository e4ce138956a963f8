#include "base/mapped_file.h"

#include "base/error.h"
#include "base/platform.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace verbena {

MappedFile map_file(const fs::path& file) {
    const Descriptor descriptor(file, O_RDONLY);
    const auto size = static_cast<std::size_t>(::lseek(descriptor.get(), 0, SEEK_END));
    if (size == 0) {
        return {};
    }
    void* address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor.get(), 0);
    if (address == MAP_FAILED) {
        throw Error(phrase("Cannot read %1: %2."), file, last_system_error());
    }
    return {.bytes = {static_cast<const char*>(address), size},
            .mapping = std::shared_ptr<void>(address, [size](void* start) { ::munmap(start, size); })};
}

void let_go_of_pages(const MappedFile& file) {
    ::madvise(const_cast<void*>(file.mapping.get()), file.bytes.size(), MADV_DONTNEED); // NOLINT(*-const-cast)
}

} // namespace verbena
