# Each rule set of crate/puzzle/src/rules.rs, as a plain board needs it. The rest is in ruleDetails.yaml.
# `word` is the {rules} of other messages, and `restriction` follows a sentence that gives the aim.
free:
  word: free
  restriction: ""
forward:
  word: forward
  restriction: No going back.
strict:
  word: strict
  restriction: Hop only the other {pieces, select, frogs {kind} other {colour}}. No going back.
