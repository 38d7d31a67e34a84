import type { Curve } from "../../../engine/chains.js";
import type { Voice } from "../../../words/format.js";

export type Scale = "log" | "linear" | "chains";
export type Logs = [x: number, y: number];

export interface Dot {
  logs: Logs;
  /** From 0, or `NO_CHAIN`. */
  chain: number;
  /** Written beside it where there is room. */
  label?: string;
  /** Its x and y, if they are short. */
  pair?: string;
  hollow?: boolean;
}

/** What a plot shows. */
export interface PlotData {
  voice: Voice;
  /** By rising y, so that the chains take turns. */
  dots: Dot[];
  /** 0 if the dots form none. */
  chains: number;
  curve: Curve;
  /** Points of the curve that do not count. */
  fallen?: Logs[];
  /** What the axes are called, if not x and y. */
  unknowns?: [string, string];
  /** The dots are beside the curve, and not on it. */
  misses?: boolean;
  scale: Scale;
  /** A place in `dots`. */
  selected: number;
  /** The number that the first dot has. */
  origin: 0 | 1;
  describe(place: number): string;
  /** Stands over the plot, so that a saved picture says what it is of. */
  title?: string;
  /** Draws the selected dot's neighbours large when they are crowded, under this title. */
  closeUp?: string;
  /** For the way down from the selected dot to its seed, how much of it has been gone, from 0 to 1. */
  descent?: number;
}

export const NO_CHAIN = -1;

/** More chains than this cannot each have a colour and a shape, so only the selected one does. */
export const STYLED_CHAINS = 4;

export const chainName = (chain: number, chains: number) =>
  chain === NO_CHAIN ? "" : chains <= 26 ? String.fromCharCode(65 + chain) : `${chain + 1}`;

const LONGEST_PAIR = 12;

export const pairOf = (x: string, y: string) =>
  x.length + y.length <= LONGEST_PAIR ? `(${x}, ${y})`.replaceAll("-", "−") : undefined;

/** The places of the selected dot and those before it on its chain, down to the seed. */
export function wayDown({ dots, selected }: PlotData): number[] {
  const chain = dots[selected]?.chain;
  if (chain === NO_CHAIN) return [selected];
  return [...dots.keys()]
    .filter((place) => place <= selected && dots[place]?.chain === chain)
    .reverse();
}
