import { sizePicker } from "../controls/sizes.js";
import type { Host } from "../shell/figure.js";
import type { ClassAction, ClassState } from "./state.js";

export type ClassHost = Host<ClassState, ClassAction>;

export const sizeChoice = (host: ClassHost, offered: number[]) =>
  sizePicker(host, [...offered, host.state.size], host.state.size, (size) => host.act({ size }));
