import { english } from "../english.js";
import * as numbers from "../generated/numbers.js";
import * as search from "../generated/search.js";
import { isMessage } from "../message.js";
import { messageOf } from "../refusal.js";
import type { Failure, ModuleName, Reply, Request } from "./protocol.js";

const PROGRESS_STEP = 0.01;
const BINDINGS = { search, numbers };

/** With no `cause`, the worker was ended from outside. */
export const stopped = (cause?: string): Failure => ({
  reason: cause ? "stopped" : "worker_ended",
  details: { cause: cause ?? "" },
  message: english.stopped(cause ?? "its worker was ended"),
});

function failureOf(error: unknown, module: ModuleName): Failure {
  if (isMessage(error)) return { ...error, message: messageOf(error) };
  if (error instanceof WebAssembly.CompileError && module === "numbers")
    return { reason: "no_simd", message: english.noSimd };
  return stopped(messageOf(error));
}

export async function perform(request: Request, reply: (reply: Reply) => void): Promise<void> {
  const { module, name, args, wasm } = request;
  let reported = 0;
  const report = (progress: number) => {
    if (progress < Math.min(reported + PROGRESS_STEP, 1)) return;
    reported = progress;
    reply({ progress });
  };
  try {
    if (wasm) await BINDINGS[module].default({ module_or_path: wasm });
    reply({ result: Reflect.get(BINDINGS[module], name)(report, ...args) });
  } catch (error) {
    reply({ error: failureOf(error, module) });
  }
}
