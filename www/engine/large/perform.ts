import * as digits from "../generated/digits.js";
import * as large from "../generated/large.js";
import { isRefusal, messageOf } from "../refusal.js";
import { text } from "../text.js";
import type { Reply, Request, TaskName } from "./protocol.js";

const PROGRESS_STEP = 0.01;
const BINDINGS = { large, digits };
const TASKS = { ...large, ...digits };

export const moduleFor = (name: TaskName) => (name in digits ? "digits" : "large");

function explain(error: unknown, name: TaskName): string {
  if (typeof error === "string") return error;
  if (error instanceof WebAssembly.CompileError && name in digits) return text.noSimd;
  return text.stopped(messageOf(error));
}

export async function perform(request: Request, reply: (reply: Reply) => void): Promise<void> {
  const { name, args, wasm } = request;
  let reported = 0;
  const report = (progress: number) => {
    if (progress < Math.min(reported + PROGRESS_STEP, 1)) return;
    reported = progress;
    reply({ progress });
  };
  try {
    if (wasm) await BINDINGS[moduleFor(name)].default({ module_or_path: wasm });
    reply({ result: Reflect.apply(TASKS[name], undefined, [report, ...args]) });
  } catch (error) {
    reply(
      isRefusal(error)
        ? { error: error.message, code: error.code }
        : { error: explain(error, name) },
    );
  }
}
