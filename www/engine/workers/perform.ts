import { english } from "../english.js";
import * as numbers from "../generated/numbers.js";
import * as search from "../generated/search.js";
import { isMessage } from "../message.js";
import { isRefusal, messageOf } from "../refusal.js";
import type { Failure, ModuleName, Reply, Request } from "./protocol.js";

const PROGRESS_STEP = 0.01;
const BINDINGS = { search, numbers };

/** How browsers and Node say that they have none to give, outside a module's own allocator. */
const NO_MEMORY = /out of memory|allocation failed|memory limit|could not allocate/i;

/** With no `cause`, the worker was ended from outside. */
export function stopped(cause = ""): Failure {
  if (NO_MEMORY.test(cause)) return { reason: "out_of_memory", message: english.noMemory };
  return {
    reason: cause ? "stopped" : "worker_ended",
    details: { cause },
    message: english.stopped(cause || "its worker was ended"),
  };
}

function failureOf(error: unknown, module: ModuleName): Failure {
  if (isMessage(error)) return { ...error, message: messageOf(error) };
  if (error instanceof WebAssembly.CompileError && module === "numbers")
    return { reason: "no_simd", message: english.noSimd };
  // A trap calls itself “unreachable”, which would read as a verdict on the puzzle.
  return stopped(error instanceof WebAssembly.RuntimeError ? "internal error" : messageOf(error));
}

export async function perform(request: Request, reply: (reply: Reply) => void): Promise<void> {
  const { module, name, args, wasm } = request;
  let reported = 0;
  const report = (progress: number | Uint8Array) => {
    // A piece is a view of the module's memory.
    if (typeof progress !== "number") return reply({ piece: progress.slice() });
    if (progress < Math.min(reported + PROGRESS_STEP, 1)) return;
    reported = progress;
    reply({ progress });
  };
  let hasStarted = false;
  try {
    if (wasm) await BINDINGS[module].default({ module_or_path: wasm });
    hasStarted = true;
    reply({ result: Reflect.get(BINDINGS[module], name)(report, ...args) });
  } catch (error) {
    reply({ error: failureOf(error, module) });
    // Work that was broken off still holds its memory, and the calling thread cannot be replaced.
    if (hasStarted && !isRefusal(error)) BINDINGS[module].__wbg_reset_state();
  }
}
