/** On more squares than this, positions and letters are not written out, and a row has a zoom. */
export const SHOWN_WHOLE = 101;
