// What keyboards and input methods send, and what was meant by it.

/** The key in lower case. On a keyboard for another script, a letter goes by its place. */
export function keyOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isOtherScript = /^(?![a-z])[\p{L}\p{M}]/iu.test(key);
  // With Shift, some of those keyboards have signs on their letter keys.
  const isShiftedSign = (ctrlKey || metaKey) && shiftKey && !/^[a-z]/i.test(key);
  const goesByPlace = code.startsWith("Key") && (isOtherScript || isShiftedSign);
  return (goesByPlace ? code.slice(3) : key).toLowerCase();
}

/** Safari ends the composition before it sends the key, which then has only this code to show for it. */
const INPUT_METHOD = 229;

/** Whether a key belongs to an input method, as Enter and Escape do while it offers words. */
export const isComposing = (event: KeyboardEvent) =>
  event.isComposing || event.keyCode === INPUT_METHOD;
