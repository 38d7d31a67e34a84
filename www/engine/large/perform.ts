import init, * as large from "../generated/large.js";
import { isRefusal, messageOf } from "../refusal.js";
import type { Reply, Request } from "./protocol.js";

const PROGRESS_STEP = 0.01;

export async function perform(request: Request, reply: (reply: Reply) => void): Promise<void> {
  let reported = 0;
  const report = (progress: number) => {
    if (progress < Math.min(reported + PROGRESS_STEP, 1)) return;
    reported = progress;
    reply({ progress });
  };
  try {
    await init({ module_or_path: request.wasm });
    reply({ result: Reflect.apply(large[request.name], undefined, [report, ...request.args]) });
  } catch (error) {
    reply({ error: messageOf(error), code: isRefusal(error) ? error.code : undefined });
  }
}
