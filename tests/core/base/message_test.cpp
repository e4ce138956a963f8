#include "base/json.h"
#include "base/message.h"
#include "support/support.h"

namespace verbena {

TEST(Message, FillsItsArgumentsInAnyOrder) {
    const Message message(phrase("%2 has %1 lines."), 3, fs::path("a b.txt"));
    EXPECT_EQ(message.text(), "a b.txt has 3 lines.");
    EXPECT_EQ(message.fill("%1 llinell sydd yn %2."), "3 llinell sydd yn a b.txt.");
}

TEST(Message, LeavesPlaceholdersInUsersTextAlone) {
    EXPECT_EQ(Message(phrase("%1 and %2: 100%"), "%2", "%1").text(), "%2 and %1: 100%");
}

TEST(Message, SurvivesJson) {
    const Message message(phrase("No %1."), "dŵr");
    EXPECT_EQ(Json(message).get<Message>(), message);
}

} // namespace verbena
