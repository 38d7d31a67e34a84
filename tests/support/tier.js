/** `npm run test:wider` sets this, to run what takes minutes. */
export const isWider = Boolean(process.env.WIDER);

/** A size for everyday runs, and one for the wider tier. */
export const sized = (everyday, wider) => (isWider ? wider : everyday);
