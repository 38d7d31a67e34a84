# Each rule set of crate/puzzle/src/rules.rs, as a plain board needs it. The rest is in ruleDetails.yaml.
# `word` stands before “rules” within a sentence, and `instruction` follows one that gives the aim.
free:
  word: free
  instruction: "{pieces, select,
    frogs {Tap an animal to slide it into the gap, or hop it over one animal.}
    checkers {Tap a checker to slide it into the gap, or hop it over one checker.}
    other {Tap a counter to slide it into the gap, or hop it over one counter.}}"
forward:
  word: forward
  instruction: "{pieces, select,
    frogs {Tap an animal to slide it into the gap, or hop it over one animal.}
    checkers {Tap a checker to slide it into the gap, or hop it over one checker.}
    other {Tap a counter to slide it into the gap, or hop it over one counter.}} No going back."
strict:
  word: strict
  instruction: "{pieces, select,
    frogs {Tap an animal to slide it into the gap, or hop it over the other kind.}
    checkers {Tap a checker to slide it into the gap, or hop it over the other colour.}
    other {Tap a counter to slide it into the gap, or hop it over the other colour.}} No going back."
