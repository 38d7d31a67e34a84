// What a person has done, beyond what is on the board. It is a plain value beside the attributes.

type Attributes = Readonly<Record<string, string>>;

/** Games or tabs that were left, oldest first, each as the attributes that bring it back. */
export type Kept = readonly Attributes[];

export interface History {
  /** The attributes are a person's work and not the author's, so another puzzle puts them away. */
  played?: boolean;
  /** `moves` is being watched: a replay of the person's own game, the coach's finish, or a pasted list. */
  watching?: "own" | "finish" | "trial";
  /** What the attributes no longer say of their own game meanwhile: `undone`, `moves` and `helped`. */
  own?: Attributes;
  kept?: Kept;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const isAttributes = (value: unknown) =>
  isObject(value) && Object.values(value).every((text) => typeof text === "string");

export function isHistory(value: unknown): value is History {
  if (!isObject(value)) return false;
  const { watching = "own", own = {}, kept = [] } = value;
  return (
    ["own", "finish", "trial"].includes(`${watching}`) &&
    isAttributes(own) &&
    Array.isArray(kept) &&
    kept.every(isAttributes)
  );
}

/** Without the fields that say nothing. Undefined if that is all of them. */
export function tidied({ played, watching, own = {}, kept = [] }: History): History | undefined {
  const history = {
    ...(played && { played }),
    ...(watching && { watching }),
    ...(Object.keys(own).length > 0 && { own }),
    ...(kept.length > 0 && { kept }),
  };
  return Object.keys(history).length > 0 ? history : undefined;
}
