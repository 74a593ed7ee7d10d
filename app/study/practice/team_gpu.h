#pragma once

#include "app/study/study.h"

// How drills and labs favour the GPU that the interviewing team works on.
namespace ridgepoint {

namespace labs {
struct Prediction;
}

// That of the next interview which names one. Null if none does.
[[nodiscard]] const FactSheet* teamGpu(Study& study);

// A fresh seed, and where the drill can draw the team's GPU, most often one that does. Only the choice of seed
// leans, so a problem's id draws the same problem for everybody.
[[nodiscard]] std::uint64_t favouredSeed(Study& study, const Drill& drill);
[[nodiscard]] std::uint64_t favouredSeed(Study& study, const Chain& chain);

// "On your team's H200 SXM it is 447 µs.", for a prediction of a time that follows from the H100's data sheet alone.
// Else empty.
[[nodiscard]] std::string teamGpuCeiling(Study& study, const labs::Lab& lab, const labs::Prediction& prediction);

// How the ceilings and the occupancy limits of the labs' H100 differ on the team's GPU. Empty where there is nothing
// to say.
[[nodiscard]] std::string teamGpuLabNote(Study& study);

}  // namespace ridgepoint
