import type { Refusal } from "./types.js";

export function refusal(message: string): Refusal {
  return Object.assign(new Error(message), { code: "invalid-input" as const });
}

export function isRefusal(error: unknown): error is Refusal {
  const code = error instanceof Error && "code" in error && error.code;
  return code === "invalid-input" || code === "too-large" || code === "unsolvable";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
