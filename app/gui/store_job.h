#pragma once

#include "app/gui/session.h"
#include "app/gui/worker.h"

namespace ridgepoint::gui {

// Work that opens the store for itself, and so needs only the set-up. It returns what is then to be shown.
using StoreWork = std::function<Worker::Sequel(const StudySetup&)>;
// That work for a Worker, with the clock stopped at now. A failure is told as Session::attempt tells it.
[[nodiscard]] Worker::Job storeJob(Session& session, StoreWork work, Notice* problem = nullptr);

}  // namespace ridgepoint::gui
