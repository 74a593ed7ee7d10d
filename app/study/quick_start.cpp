// The parts of Study that shorten a start with a long history.

#include "app/study/cache_file.h"
#include "app/study/study.h"
#include "base/packing.h"

#include <future>

namespace ridgepoint {

template <class Entry, class Visit>
void visitParts(Logged<Entry>& logged, const Visit& visit) {
    visit(static_cast<Entry&>(logged), logged.action, logged.when);
}

template <class Entry, class Visit>
void visitParts(const Logged<Entry>& logged, const Visit& visit) {
    visit(static_cast<const Entry&>(logged), logged.action, logged.when);
}

namespace {

constexpr std::size_t fewestReviewsKept = 1000;  // fewer are as quickly read from the store
constexpr Days checkedEvery{7};

// The next use of what failed reports it.
void tryQuietly(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception&) {
        return;
    }
}

}  // namespace

void Study::resumeLog() {
    const Day today = studyDay();
    m_checkedOn = today;
    const std::string stamp = stampOf(m_setup.storeFile());
    CacheFile(m_setup.home, "log", stamp).read([&](std::string_view bytes) {
        Unpacker unpack(bytes);
        Day checkedOn;
        unpack(checkedOn);
        if (today < checkedOn || today >= checkedOn + checkedEvery) return;
        openStore(StoreCheck::Identity);
        unpack(m_log, m_progress.cards, m_progress.firstStabilities);
        m_checkedOn = checkedOn;
        m_stampKept = stamp;
    });
}

void Study::readAhead() {
    auto reading = std::async([this] { return readContent(); });
    tryQuietly([&] {
        resumeLog();
        catchUp();
    });
    tryQuietly([&] { m_contents.push_back(reading.get()); });
}

void Study::keepForNextStart() {
    if (!m_checkedOn || !m_store) return;
    tryQuietly([this] {
        const std::string stamp = stampOf(m_setup.storeFile());
        if (stamp == m_stampKept || m_store->wasChangedElsewhere() || log().reviews.size() < fewestReviewsKept) return;
        Packer pack;
        pack(m_checkedOn.value(), m_log, m_progress.cards, m_progress.firstStabilities);
        CacheFile(m_setup.home, "log", stamp).write(pack.bytes());
        m_stampKept = stamp;
    });
}

}  // namespace ridgepoint
