#pragma once

#include "labs/sim/machine/bulk_copy.h"
#include "labs/sim/observers/cell_checker.h"

#include <list>

// The asynchronous copies of one block that their threads have not yet waited for. One that is waited for lands:
// from then on it is an ordinary write of its thread's.
namespace ridgepoint::sim {

// Of cp.async. They land in `shared`, at the time `now`.
class PendingCopies {
public:
    void start(const Block& block);
    void add(const Warp& warp, const Access& access, std::uint64_t chunks, CellChecker shared, std::uint64_t now);
    void commit(const Warp& warp);
    void await(const Warp& warp, int groupsLeftPending, CellChecker shared, std::uint64_t now);
    // The chunks of shared memory that they write.
    [[nodiscard]] std::uint64_t chunks() const;

private:
    struct Copy {
        Lanes<std::int32_t> offsets;
        Words groups;
        std::int64_t offset;
        std::uint64_t chunks;
        LaneMask lanes;
        int size;
        int line;

        void land(const Warp& warp, LaneMask due, CellChecker& shared, std::uint64_t now);
    };
    struct WarpCopies {
        Words groups{};  // how many each lane has committed
        std::vector<Copy> pending;
    };

    std::vector<WarpCopies> m_warps;
};

// Of cp.async.bulk, to global memory.
class PendingBulkStores {
public:
    void start() { m_stores.clear(); }
    void add(const Warp& warp, const BulkCopy& copy) { m_stores.push_back({copy, warp.index}); }
    void commit(const Warp& warp);
    void await(const Warp& warp, int groupsLeftPending, const std::function<void(const BulkCopy&)>& land);

private:
    struct Store {
        BulkCopy copy;
        int warp;
        int commits = 0;  // by its thread since

        [[nodiscard]] bool isOf(const Warp& other) const {
            return other.index == warp && (other.active & laneBit(copy.lane)) != 0;
        }
    };

    std::list<Store> m_stores;
};

}  // namespace ridgepoint::sim
