#include "app/gui/store_job.h"

namespace ridgepoint::gui {

Worker::Job storeJob(Session& session, StoreWork work, Notice* problem) {
    StudySetup setup = session.study().setup();
    setup.clock = [now = session.study().now()] { return now; };
    return [&session, work = std::move(work), problem, setup](const std::stop_token&) -> Worker::Sequel {
        try {
            return work(setup);
        } catch (const std::exception&) {
            return [&session, problem, failure = std::current_exception()] {
                session.attempt([&] { std::rethrow_exception(failure); }, problem);
            };
        }
    };
}

}  // namespace ridgepoint::gui
