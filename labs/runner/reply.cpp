#include "labs/runner/reply.h"

#include "labs/runner/execute.h"
#include "labs/runner/gpu/on_gpu.h"
#include "labs/runner/triton/script_recorder.h"
#include "labs/runner/wire.h"

namespace ridgepoint::labs {
namespace {

template <class Request>
Request decoded(std::string_view text) {
    if (auto request = decode<Request>(text)) return std::move(*request);
    throw missing("The runner could not read its job. Install Ridgepoint again, so that its programs match.");
}

}  // namespace

std::string replyTo(std::string_view verb, std::string_view request) {
    try {
        if (verb == "compile") return encode(compileHere(decoded<Source>(request)));
        if (verb == "simulate") return encode(simulateHere(decoded<Job>(request)));
        if (verb == "script") return encode(withScripts(decoded<ScriptRequest>(request)));
        if (verb == "probe") return encode(probeHere());
        if (verb == "gpu") return encode(runOnGpuHere(decoded<GpuJob>(request)));
        if (verb == "gpu-once") {
            runOnceForProfiler(decoded<GpuJob>(request));
            return {};
        }
        throw missing("The runner cannot {}. Install Ridgepoint again, so that its programs match.", verb);
    } catch (const Error& error) {
        return encodeError(error);
    } catch (const std::exception& failure) {
        return encodeError(missing("The runner failed, which is no verdict on your code: {}.", failure.what()));
    }
}

}  // namespace ridgepoint::labs
