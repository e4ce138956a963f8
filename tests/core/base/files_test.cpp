#include "base/files.h"
#include "support/support.h"

#include <iterator>
#include <ostream>

namespace verbena {

TEST(WriteFile, MakesFoldersAndReplacesContent) {
    const TemporaryFolder folder;
    write_file(folder / "dŵr a/b.txt", "old");
    write_file(folder / "dŵr a/b.txt", "new");
    EXPECT_EQ(read_file(folder / "dŵr a/b.txt"), "new");
}

TEST(WriteFile, KeepsTheOldContentWhenWritingFails) {
    const TemporaryFolder folder;
    write_file(folder / "a.txt", "old");
    const auto write_half = [](std::ostream& stream) {
        stream << "ne";
        throw Error(phrase("Halfway."));
    };
    EXPECT_THAT([&] { write_file(folder / "a.txt", write_half); }, fails_with("Halfway"));
    EXPECT_EQ(read_file(folder / "a.txt"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(WriteFile, WritesThroughALink) {
    const TemporaryFolder folder;
    write_file(folder / "real.txt", "old");
    fs::create_symlink("real.txt", folder / "link.txt");
    write_file(folder / "link.txt", "new");
    EXPECT_EQ(read_file(folder / "real.txt"), "new");
}

TEST(WriteFile, NamesAFullDisk) {
    EXPECT_THAT([] { write_file("/dev/full", "text"); }, fails_with("/dev/full", "No space left"));
}

TEST(ReadFile, NamesAMissingFile) {
    EXPECT_THAT([] { read_file("absent.xml"); }, fails_with("absent.xml", "No such file"));
}

TEST(CheckWritable, RefusesAnExistingFileUnlessToldToReplaceIt) {
    const TemporaryFolder folder;
    write_file(folder / "a.txt", "mine");
    EXPECT_THAT([&] { check_writable(folder / "a.txt", Overwrite::refuse); }, fails_with("already exists"));
    EXPECT_NO_THROW(check_writable(folder / "a.txt", Overwrite::replace));
}

TEST(UnusedPath, CountsUpAndStaysInItsFolder) {
    const TemporaryFolder folder;
    make_folder(folder / "google-t5-small");
    EXPECT_EQ(unused_path(folder.path(), "google/t5-small"), folder / "google-t5-small-2");
}

} // namespace verbena
