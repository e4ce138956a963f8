#include "base/hash.h"
#include "support/support.h"

namespace verbena {

TEST(Hash, GivesTheStandardsTestVectors) {
    EXPECT_EQ(hex_digest(HashKind::sha1, {"a", "bc"}), "a9993e364706816aba3e25717850c26c9cd0d89d");
    EXPECT_THAT(hex_digest(HashKind::sha256, {"abc"}), testing::StartsWith("ba7816bf8f01cfea414140de5dae2223"));
    EXPECT_EQ(stable_hash("abc"), 0xba7816bf8f01cfeaU);
}

} // namespace verbena
