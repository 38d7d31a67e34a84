title: "{view} · Swapping Counters"
unknownView: This link asks for the view “{view}”, which is not here. Use {views}.
unknownStory: This link asks for story “{topic}”, which is not here. Use 1 to {most}.
damaged: "Part of this link is cut off or damaged: “{part}”."
otherVersion: This link is in format “{version}”, and this site reads format 1. Some of it may be missing.
unprovable: The proofs follow games on a line from its usual start, so yours has stayed in Play.
missingShare: Could not load Share. Check the connection. If the site has been updated, reload the page.
unknownLanguage: This link asks for the language “{language}”, which is not here. Use {languages}.
missingLanguage: Could not load that language. Check the connection. If the site has been updated, reload the page.
offline:
  saving: Saving for use offline…
  ready: ✓ This device is ready for use offline.
  unready: This device is not ready for use offline. Reload with a network to try again.
  insecure: Use offline needs an https address.
