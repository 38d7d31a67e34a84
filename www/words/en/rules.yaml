# Each rule set of crate/puzzle/src/rules.rs, as a plain board needs it. The rest is in ruleDetails.yaml.
# `word` stands before “rules” within a sentence, and `restriction` follows one that gives the aim.
free:
  word: free
  restriction: ""
forward:
  word: forward
  restriction: No going back.
strict:
  word: strict
  restriction: Hop only the other {pieces, select, frogs {kind} other {colour}}. No going back.
