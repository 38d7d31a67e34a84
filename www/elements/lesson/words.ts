// The lesson's script. Nothing in a stage, its notes included, may give away a later one.

export interface StageWords {
  title: string;
  question: string;
  answer: string;
  /** Its name among the topics of its stage, and the others. */
  topic?: string;
  sequels?: StageWords[];
  /** A suggestion: the lesson has not been tried in a classroom. */
  minutes: number;
  ask: string[];
  mistakes: string[];
}

export const STAGE_WORDS: StageWords[] = [
  {
    title: "Play",
    question: "Can the two sides swap ends? Try with one a side, then two, then three.",
    answer: "Yes, every time. The trick is to keep the colours alternating while they pass.",
    minutes: 10,
    ask: [
      "What did the row look like just before you got stuck?",
      "Does it matter which side starts?",
    ],
    mistakes: [
      "Hopping over two at once, or over the gap.",
      "Starting again at once, with no look at what went wrong.",
    ],
  },
  {
    title: "Write it down",
    question: "How could you write your moves on paper, so that a friend could copy them exactly?",
    answer: "One way is S for a slide and J for a hop, or jump. It reads the same backwards.",
    minutes: 5,
    ask: [
      "Can your partner follow your record with no help?",
      "What is the least that you need to write?",
    ],
    mistakes: [
      "Drawing the whole row after every move.",
      "Leaving out the last slide, or recording a move that was taken back.",
    ],
  },
  {
    title: "Make a table",
    question: "What is the fewest number of moves for one, two and three a side?",
    answer: "These are the fewest. If yours differs, play it again and count with care.",
    minutes: 5,
    ask: [
      "Does everyone agree? How can we settle it?",
      "Under the strict rules every win is the same length. Could looser rules allow fewer?",
    ],
    mistakes: ["Counting a hop as two moves.", "Counting the starting position as a move."],
  },
  {
    title: "Predict",
    question:
      "How many moves will four, five and ten a side take? Predict first, then test what you can.",
    answer: "Twice as many a side takes far more than twice as many moves.",
    minutes: 8,
    ask: [
      "What is your prediction based on?",
      "Which would you rather do for ten: play it, or find a rule?",
    ],
    mistakes: [
      "Doubling the result for five to get the one for ten.",
      "Changing a prediction after testing it. A wrong one is worth keeping.",
    ],
  },
  {
    title: "Look at the differences",
    question: "How much does the count go up each time? Is there a pattern in that?",
    answer:
      "It goes up by the odd numbers in turn. The differences themselves go up by 2 each time, so the plot curves.",
    minutes: 5,
    ask: [
      "Can you get to six a side without playing?",
      "Would this be a good way to reach a hundred?",
    ],
    mistakes: [
      "Taking a difference across a missing row.",
      "Joining the points with one straight line.",
    ],
  },
  {
    title: "Split the moves",
    question: "Split each total into hops and slides. What pattern does each list follow?",
    answer: "The hops are the square numbers. The slides are the even numbers.",
    minutes: 7,
    ask: ["Do your hops and slides add up to your total?", "Have you met either list before?"],
    mistakes: [
      "Counting a run of hops as one hop.",
      "Seeing doubling in the first two rows, and not checking the third.",
    ],
  },
  {
    title: "Find a formula",
    question: "What is the fewest number of moves with n a side?",
    answer:
      "n² + 2n, from the hops and the slides. That is the same as n(n\u00a0+\u00a02), or (n\u00a0+\u00a01)²\u00a0−\u00a01.",
    minutes: 10,
    ask: [
      "Two formulas look different and both work. Why?",
      "Is fitting the table the same as being right?",
    ],
    mistakes: [
      "Giving a rule for the next row, and not for row n.",
      "Mixing up n² and 2n, which agree when n is 2.",
    ],
  },
  {
    title: "Try unequal sides",
    question: "What if the sides differ? Find the fewest moves for r reds and b blues.",
    answer:
      "rb + r + b: that is rb hops and r + b slides. With r and b both n, it is the last formula again.",
    minutes: 12,
    ask: [
      "What happens if you keep one side fixed and change the other?",
      "Should exchanging r and b change the count?",
    ],
    mistakes: [
      "Changing both sides at once, which hides the pattern.",
      "Putting the average of the sides into the old formula.",
    ],
  },
  {
    title: "Explain why",
    question:
      "Why is the formula right? Follow one counter: how far does it go, and whom does it meet?",
    answer:
      "Each red meets each blue once, and each meeting is a hop. The rest of the distance is covered by slides.",
    minutes: 10,
    ask: ["How many squares does each counter travel?", "Could a red pass a blue with no hop?"],
    mistakes: [
      "Offering more rows of the table as a proof.",
      "Forgetting the gap when counting the distance.",
    ],
  },
  {
    title: "Go further",
    question:
      "Some numbers of dots stack into a triangle. For which sizes is the number of moves one of them?",
    answer:
      "1, 3, 10, 22, 63, … a side. They go on for ever, in two chains that take turns. With n a side and k rows of dots, putting x = 2k + 1 and y = n + 1 turns the question into the equation below.",
    minutes: 10,
    ask: [
      "How can you test a large number without drawing it?",
      "Would a spreadsheet find the next one?",
    ],
    mistakes: [
      "Asking whether the size is triangular, when the question is about its moves.",
      "Trusting a pattern after three terms.",
    ],
    topic: "Triangles",
    sequels: [
      {
        title: "Go further",
        topic: "Grids",
        question:
          "Now the counters move along rows and columns. Can you use what you know about a line?",
        answer:
          "Solve the middle row, and each column when the gap first reaches it: four lines of 3 moves make 12. If a counter may hop its own colour, 11 will do.",
        minutes: 10,
        ask: ["How many lines would a 5 by 5 grid need?", "What about a cube?"],
        mistakes: [
          "Leaving a column unfinished.",
          "Taking a method that works to be the shortest.",
        ],
      },
      {
        title: "Go further",
        topic: "Soldiers",
        question: "This army has no end. How many columns past the line can a soldier get?",
        answer: "Four, and never five. Columns 1 to 4 take armies of 2, 4, 8 and 20.",
        minutes: 10,
        ask: ["How many soldiers did each column use up?", "Why might more soldiers not help?"],
        mistakes: ["Expecting 16 after 2, 4 and 8.", "Taking many failures for a proof."],
      },
    ],
  },
];
