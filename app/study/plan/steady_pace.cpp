#include "app/study/plan/steady_pace.h"

#include "app/study/plan/hours_edits.h"
#include "app/study/plan/interviews.h"
#include "app/study/plan/typed_settings.h"
#include "base/error.h"

namespace ridgepoint {

bool hasToldNothing(Study& study) { return isFirstStart(study) && study.log().hoursChanges.empty(); }

void beginWithoutInterview(Study& study, std::string_view hours) {
    if (readDailyMinutes(hours) == 0) throw badInput("A steady pace needs some time each day. Give your usual hours.");
    setHours(study, hours);
}

}  // namespace ridgepoint
