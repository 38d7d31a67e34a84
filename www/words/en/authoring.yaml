# The controls that an author puts round a figure.
back: Back
next: Next
stepOf: "{step} of {steps}"
# A screen reader's name for a number that can be dragged.
label: "{name, select, at {Move} progress {Progress} terms {Number of terms} term {Term} column {Target column} red {Counters a side} other {{name}}}"
unknown: "?"
outOfRange: Use a {isWhole, select, true {whole number} other {number}} from {min} to {max}.
arrow: An arrow goes from {from} to {to}.

# These are for the author. Leave the names of attributes as they are.
noFigure: "For: no figure on this page has the id “{id}”."
noAttribute: "Of: that figure has no attribute “{name}”."
required: “{name}” is missing.
noNumber: Give “{name}” as a number.
noStep: “step” must be more than 0.
backwards: “min” is above “max”.
onlyValue: “{name}” can only be “{value}”.
badSet: "Step {step}: “data-set” has “{name}”, which that figure cannot use."
noSuchStep: There is no step “{step}”. Use 1 to {steps}.
